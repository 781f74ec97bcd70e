import type { ReactNode } from 'react';
import styles from './Badge.module.css';
import { cx } from './cx';

export function Badge({
  tone = 'plain',
  children,
}: {
  tone?: 'plain' | 'accent' | 'success';
  children: ReactNode;
}): ReactNode {
  return <span className={cx(styles.badge, styles[tone])}>{children}</span>;
}
