import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useIsHydrated } from '#client/lib/served/served-page';
import { cx } from '#client/ui/cx';
import styles from './PrintSheet.module.css';

/** Unseen on the screen, and all that is printed. */
export function PrintSheet({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  // The server cannot render a portal.
  if (!useIsHydrated()) return null;
  return createPortal(<div className={cx(styles.sheet, className)}>{children}</div>, document.body);
}
