import type { ReactNode } from 'react';
import { Card, Muted, Stack } from '../../ui/Layout';
import styles from './Wizard.module.css';

export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card>
      <Stack>
        <Stack gap={1}>
          <h2 className={styles.sectionTitle}>{title}</h2>
          {note && <Muted>{note}</Muted>}
        </Stack>
        {children}
      </Stack>
    </Card>
  );
}
