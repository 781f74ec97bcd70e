import { X } from 'lucide-react';
import { type ReactNode, Suspense, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { closeOnBack } from '#client/lib/routing/back';
import { IconButton } from './Button';
import { cx } from './cx';
import styles from './Dialog.module.css';
import { recoverFocus } from './pass-focus-on';
import { Skeleton } from './States';

export interface DialogProps {
  title: string;
  onClose: () => void;
  shape?: 'small' | 'wide' | 'drawer';
  role?: 'alertdialog';
  /** The router has made its history entry, so it needs no other. */
  hasAddress?: boolean;
  /** Once something is typed, a click beside the dialog no longer closes it. */
  keepsTyping?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered, and closed by Back. The browser traps the focus and gives it back. */
export function Dialog({
  title,
  onClose,
  shape = 'small',
  role,
  hasAddress,
  keepsTyping,
  children,
}: DialogProps): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const holdsTyping = useRef(false);
  const close = useEffectEvent(onClose);

  useLayoutEffect(() => (hasAddress ? undefined : closeOnBack(() => close())), [hasAddress]);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const closeOnBackdrop = (event: MouseEvent): void => {
      // The second press of a double click on what opened it lands here.
      if (event.target === dialog && event.detail < 2 && !holdsTyping.current) close();
    };
    // Closing may wait for a step back in the history, and until then the page must not take a click.
    const closeOnEscape = (event: Event): void => {
      if (event.target !== dialog || !event.cancelable) return;
      event.preventDefault();
      close();
    };
    const reportClosed = (): void => {
      if (!dialog.open) close();
    };
    dialog.addEventListener('mousedown', closeOnBackdrop);
    dialog.addEventListener('cancel', closeOnEscape);
    dialog.addEventListener('close', reportClosed);
    dialog.showModal();
    return () => {
      dialog.removeEventListener('mousedown', closeOnBackdrop);
      dialog.removeEventListener('cancel', closeOnEscape);
      dialog.removeEventListener('close', reportClosed);
      dialog.close();
      recoverFocus();
    };
  }, []);

  return (
    <dialog ref={ref} role={role} className={cx(styles.dialog, styles[shape])} aria-labelledby={titleId}>
      <div className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('action.close')} onClick={onClose} />
      </div>
      <div className={styles.body} onInput={() => (holdsTyping.current = keepsTyping ?? false)}>
        {/* Or texts that are still to load would hide the page, and its focus with it. */}
        <Suspense fallback={<Skeleton height="5.5rem" count={2} />}>{children}</Suspense>
      </div>
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
