import type { ReactNode } from 'react';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { Cluster, Muted, Stack } from '#client/ui/Layout';

interface HeadingProps {
  title: string;
  lead?: ReactNode;
  children?: ReactNode;
}

/** The page's heading, which is also the tab's title, with its actions beside it. */
export function Heading({ title, lead, children }: HeadingProps): ReactNode {
  usePageTitle(title);
  return (
    <div className="desk-top">
      <Stack gap={1}>
        <h1>{title}</h1>
        {lead && <Muted>{lead}</Muted>}
      </Stack>
      {children && <Cluster gap={2}>{children}</Cluster>}
    </div>
  );
}
