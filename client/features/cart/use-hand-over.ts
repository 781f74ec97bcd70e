import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { refresh } from '../../lib/api/use-api';
import { useErrorText } from '../../lib/i18n/error-texts';
import { useAction } from '../../lib/use-action';
import { showAlert } from '../../ui/confirm';

export interface HandOver {
  /** Runs a task that ends by sending the browser to the store. */
  leave: (task: () => Promise<void>) => void;
  isLeaving: boolean;
}

const givenUpAfterMs = 20_000;

export function useHandOver(): HandOver {
  const { t } = useTranslation('cart');
  const errorText = useErrorText();
  const [hasLeft, setHasLeft] = useState(false);
  const { run, busy } = useAction((error) => {
    showAlert({ title: t('checkoutFailed'), message: errorText(error) });
    void refresh('POST /cart', 'GET /checkouts/{checkoutId}');
  });

  // The page may live on: Back restores it from the browser's cache, or the store never answers.
  useEffect(() => {
    if (!hasLeft) return;
    const comeBack = (): void => setHasLeft(false);
    const timer = setTimeout(comeBack, givenUpAfterMs);
    window.addEventListener('pageshow', comeBack);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('pageshow', comeBack);
    };
  }, [hasLeft]);

  return {
    isLeaving: busy || hasLeft,
    leave: (task) =>
      run(async () => {
        await task();
        setHasLeft(true);
      }),
  };
}
