import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { paths } from '#shared/paths';
import { request } from '#client/lib/api/request';
import { useConfirm } from '#client/ui/confirm';

/** For after a save: if invited guests now have the wrong time or place, offers to tell them. */
export function useOfferToTell(registryId: string): () => Promise<void> {
  const { t } = useTranslation('owner');
  const navigate = useNavigate();
  const confirm = useConfirm();
  const offer = async (): Promise<void> => {
    const input = { params: { id: registryId }, query: { limit: 1 } };
    const { byMail, byPhone } = (await request('GET /registries/{id}/guests', input)).outlook.waiting.update;
    const count = byMail + byPhone;
    const question = { title: t('tell.title'), action: t('tell.action'), cancelLabel: t('tell.later') };
    if (count > 0 && (await confirm({ ...question, message: t('tell.text', { count }) })))
      await navigate(paths.ownerPage('guests', registryId));
  };
  // If this fails, the guest list still shows the same offer.
  return () => offer().catch(() => undefined);
}
