import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isTransient, isProblem } from '#client/lib/api/api-error';
import { useAttempt } from '#client/lib/api/use-attempt';
import { showAlert, useConfirm } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { useSendingErrorText } from './use-sending-error-text';

type Send = (key: string) => Promise<{ queued: number; unsubscribed?: number }>;

/** Asks `question` if there is one, sends, and says only what is known. Answers whether the request was taken. */
export function useSend(): (question: ReactNode, send: Send) => Promise<boolean> {
  const { t } = useTranslation('sharing');
  const errorText = useSendingErrorText();
  const attempt = useAttempt();
  const confirm = useConfirm();
  return async (question, send) => {
    if (question && !(await confirm({ title: t('invite.title'), message: question, action: t('send') })))
      return false;
    try {
      const reply = await attempt(send);
      if (!reply) toast(t('invite.earlier'), 'info');
      else if (reply.queued > 0) toast(t('invite.queued', { count: reply.queued }));
      else toast(t(reply.unsubscribed ? 'invite.unsubscribed' : 'invite.nobody'), 'info');
      return true;
    } catch (error) {
      const isUnknown = isTransient(error) && !isProblem(error, 'quota_reached');
      showAlert(
        isUnknown
          ? { title: t('invite.unknown'), message: t('invite.unknownText') }
          : { title: t('invite.failed'), message: errorText(error) },
      );
      return false;
    }
  };
}
