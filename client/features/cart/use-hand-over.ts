import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { revalidate } from '#client/lib/api/use-api';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useAction } from '#client/lib/use-action';
import { showAlert } from '#client/ui/confirm';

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
    void revalidate('POST /cart', 'GET /checkouts/{checkoutId}');
  });

  // Back can restore the page as it was left. Listening starts early: it may freeze before the next render.
  useEffect(() => {
    const comeBack = (): void => setHasLeft(false);
    window.addEventListener('pageshow', comeBack);
    return () => window.removeEventListener('pageshow', comeBack);
  }, []);

  // The store may never answer.
  useEffect(() => {
    if (!hasLeft) return;
    const timer = setTimeout(() => setHasLeft(false), givenUpAfterMs);
    return () => clearTimeout(timer);
  }, [hasLeft]);

  return {
    isLeaving: busy || hasLeft,
    leave: (task) =>
      run(async () => {
        await task();
        setHasLeft(true);
        window.scrollTo(0, 0);
      }),
  };
}
