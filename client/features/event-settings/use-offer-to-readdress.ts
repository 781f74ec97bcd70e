import { useTranslation } from 'react-i18next';
import { request } from '#client/lib/api/request';
import { showAlert, useActionWithAlert, useConfirm } from '#client/ui/confirm';
import { toast } from '#client/ui/toast';
import { thenRevalidate } from '#client/entities/receiving/api';
import { useAddressLine } from '#client/entities/receiving/use-address-line';

/** Asks about each delivery by itself, since the owner may have chosen another address for one. */
export function useOfferToReaddress(id: string): () => void {
  const { t } = useTranslation('settings');
  const addressLine = useAddressLine();
  const confirm = useConfirm();
  const { run } = useActionWithAlert(t('readdress.failed'));

  return () =>
    run(async () => {
      const { items } = await request('GET /registries/{id}/address-differences', { params: { id } });
      for (const { deliveryId, address, listAddress } of items.filter(({ isStarted }) => !isStarted)) {
        const agreed = await confirm({
          title: t('readdress.title'),
          message: t('readdress.text', {
            old: `${addressLine(address)} (${address.phone})`,
            next: `${addressLine(listAddress)} (${listAddress.phone})`,
          }),
          action: t('readdress.action'),
          cancelLabel: t('readdress.keep'),
        });
        if (!agreed) continue;
        await thenRevalidate(
          request('POST /registries/{id}/deliveries/{deliveryId}/readdress', { params: { id, deliveryId } }),
        );
        toast(t('readdress.done'));
      }
      const started = new Set(
        items.filter(({ isStarted }) => isStarted).map(({ address }) => addressLine(address)),
      );
      if (started.size > 0)
        showAlert({
          title: t('readdress.startedTitle'),
          message: t('readdress.startedText', { old: [...started].join(' · ') }),
        });
    });
}
