import type { ReactNode } from 'react';
import type { RegistryType } from '#shared/vocabulary';
import { cx } from '#client/ui/cx';
import { drawings } from './drawings';
import styles from './EventArt.module.css';

/** An event type's line drawing, in its own ink. */
export function EventArt({ type, className }: { type: RegistryType; className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 200 160" className={cx(styles.art, className)} data-event={type} aria-hidden="true">
      {drawings[type]}
    </svg>
  );
}
