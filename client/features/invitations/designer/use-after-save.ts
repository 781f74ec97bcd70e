import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import type { Task } from '#client/lib/use-action';
import { useConfirm } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { useAccount } from '#client/entities/account/session';
import { readOverview } from '../api';
import { useInvite } from '../use-invite';
import { sendTestInvitation } from './api';

export type Intent = 'save' | 'test' | 'send';

/** What each of the designer's buttons does once the design is saved. */
export function useAfterSave(registryId: string, previewed: Language): Record<Intent, Task> {
  const { t } = useTranslation(['designer', 'sharing']);
  const navigate = useNavigate();
  const confirm = useConfirm();
  const account = useAccount();
  const invite = useInvite(registryId);
  return {
    save: () => toast(t('saved')),
    test: async () => {
      await sendTestInvitation(registryId, previewed);
      toast(t('tested', { email: account?.email }));
    },
    send: async (attempt) => {
      const count = (await readOverview(registryId)).totals.invitations.notSent;
      const goesOn = await (count > 0
        ? invite({ to: 'notSent' }, t('sharing:invite.new', { count }), attempt)
        : confirm({ title: t('nobody.title'), message: t('nobody.text'), action: t('nobody.action') }));
      if (goesOn) await navigate(paths.ownerPage('guests', registryId));
    },
  };
}
