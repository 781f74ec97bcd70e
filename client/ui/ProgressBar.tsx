import type { ReactNode } from 'react';
import styles from './ProgressBar.module.css';

interface ProgressBarProps {
  label: string;
  value: number;
  /** Under way but not certain: drawn paler, after `value`. */
  pending?: number;
  max: number;
}

export function ProgressBar({ label, value, pending = 0, max }: ProgressBarProps): ReactNode {
  const percent = (part: number): number => (max > 0 ? Math.min(100, Math.floor((part / max) * 100)) : 0);
  return (
    <div className={styles.track} role="progressbar" aria-label={label} aria-valuenow={percent(value)}>
      <span className={styles.done} style={{ width: `${percent(value)}%` }} />
      <span className={styles.pending} style={{ width: `${percent(pending)}%` }} />
    </div>
  );
}
