import { useTranslation } from 'react-i18next';
import { confirm, showAlert } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { track } from '#client/entities/tracking/events';
import { type Audience, sendInvitations } from './api/guests';
import { useSendingErrorText } from './use-sending-error-text';

/** Asks `question`, then sends. Answers whether it did; a failure is reported here. */
export function useInvite(registryId: string): (audience: Audience, question: string) => Promise<boolean> {
  const { t } = useTranslation('sharing');
  const errorText = useSendingErrorText();
  return async (audience, question) => {
    if (!(await confirm({ title: t('invite.title'), message: question, action: t('send') }))) return false;
    try {
      toast(t('invite.sent', { count: await sendInvitations(registryId, audience) }));
      track('share', { method: 'invitation' });
      return true;
    } catch (error) {
      showAlert({ title: t('invite.failed'), message: errorText(error) });
      return false;
    }
  };
}
