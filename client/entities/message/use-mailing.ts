import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isProblem, isTransient } from '#client/lib/api/api-error';
import { showAlert, useConfirm } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { useSendingErrorText } from './use-sending-error-text';

interface Sent {
  queued: number;
  unsubscribed?: number;
}

interface Mailing {
  ask: (question: ReactNode) => Promise<boolean>;
  tell: (sent: Sent) => void;
  /** For a failure that has no form to show it. */
  alert: (error: unknown) => undefined;
}

/** The words around sending mail. They say only what is known. */
export function useMailing(): Mailing {
  const { t } = useTranslation('sharing');
  const errorText = useSendingErrorText();
  const confirm = useConfirm();
  return {
    ask: (message) => confirm({ title: t('invite.title'), message, action: t('send') }),
    tell: ({ queued, unsubscribed }) =>
      queued > 0
        ? toast(t('invite.queued', { count: queued }))
        : toast(t(unsubscribed ? 'invite.unsubscribed' : 'invite.nobody'), 'info'),
    alert: (error) => {
      if (isProblem(error, 'idempotency_key_reused')) toast(errorText(error), 'info');
      else if (isTransient(error) && !isProblem(error, 'quota_reached'))
        showAlert({ title: t('invite.unknown'), message: t('invite.unknownText') });
      else showAlert({ title: t('invite.failed'), message: errorText(error) });
    },
  };
}
