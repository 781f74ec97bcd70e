import type { ReactNode } from 'react';
import { cx } from './cx';
import { Muted, Stack } from './Layout';
import styles from './NumberedSteps.module.css';

interface NumberedStepsProps {
  steps: { title: string; text: string }[];
  /** Lays the steps out. */
  className: string | undefined;
}

export function NumberedSteps({ steps, className }: NumberedStepsProps): ReactNode {
  return (
    <ol className={cx(styles.steps, className)}>
      {steps.map(({ title, text }) => (
        <li key={title}>
          <Stack gap={1}>
            <h3>{title}</h3>
            <Muted>{text}</Muted>
          </Stack>
        </li>
      ))}
    </ol>
  );
}
