import type { ComponentProps, ReactNode } from 'react';
import styles from './Chip.module.css';

/** A small button for one of a few quick choices; `pressed` makes it a toggle. */
export function Chip({ pressed, ...rest }: ComponentProps<'button'> & { pressed?: boolean }): ReactNode {
  return <button type="button" className={styles.chip} aria-pressed={pressed} {...rest} />;
}

/** A chip that leads to a place on the page. */
export function ChipLink({ children, ...rest }: ComponentProps<'a'>): ReactNode {
  return (
    <a className={styles.chip} {...rest}>
      {children}
    </a>
  );
}

/** Chips that filter a list. On a phone they are one row that scrolls, so that the list begins sooner. */
export function ChipRow({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.row} role="group" aria-label={label}>
      {children}
    </div>
  );
}
