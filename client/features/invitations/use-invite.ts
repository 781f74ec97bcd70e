import { useTranslation } from 'react-i18next';
import { type Audience, sendInvitations } from '../../lib/api/guests';
import { track } from '../../lib/tracking/events';
import { confirm, showAlert } from '../../ui/confirm';
import { toast } from '../../ui/toast';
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
