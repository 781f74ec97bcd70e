import { CircleCheck, Info, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { createStore, useStore } from '#client/lib/store';
import { lateFailure } from '#client/lib/use-action';
import { Button, IconButton } from './Button';
import styles from './toast.module.css';

interface Toast {
  text: string;
  tone: 'success' | 'info';
  action?: { label: string; run: () => void };
}

const shownMs = { success: 5000, info: 12_000 };
const shown = createStore<Toast | null>(null);

/** A passing word about something that needs no answer. A new one replaces the last. */
export function toast(text: string, tone: Toast['tone'] = 'success', action?: Toast['action']): void {
  shown.set({ text, tone, action });
}

export function ToastHost(): ReactNode {
  const { t } = useTranslation();
  const current = useStore(shown);
  const errorText = useErrorText();
  useEffect(() => lateFailure.subscribe(() => toast(errorText(lateFailure.get()), 'info')));

  useEffect(() => {
    if (!current) return;
    const timer = setTimeout(() => shown.set(null), shownMs[current.action ? 'info' : current.tone]);
    return () => clearTimeout(timer);
  }, [current]);

  return (
    <div className={styles.region} role="status">
      {current && (
        <div className={styles.toast}>
          {current.tone === 'success' ? <CircleCheck /> : <Info />}
          <p>{current.text}</p>
          {current.action && (
            <Button
              variant="quiet"
              onClick={() => {
                shown.set(null);
                current.action?.run();
              }}
            >
              {current.action.label}
            </Button>
          )}
          <IconButton icon={X} label={t('action.close')} onClick={() => shown.set(null)} />
        </div>
      )}
    </div>
  );
}
