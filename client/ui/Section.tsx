import { type ReactNode, useId } from 'react';
import { Card, Muted, Spread, Stack } from './Layout';
import styles from './Section.module.css';

interface SectionProps {
  title: string;
  note?: string;
  /** Beside the title: a link or a badge. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, note, aside, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Card role="group" aria-labelledby={id}>
      <Stack>
        <Stack gap={1}>
          <Spread gap={[2, 4]} className={styles.top}>
            <h2 id={id}>{title}</h2>
            {aside}
          </Spread>
          {note && <Muted>{note}</Muted>}
        </Stack>
        {children}
      </Stack>
    </Card>
  );
}
