import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Receiving } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { daysToAskForGifts } from '#shared/limits';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { RadioGroup } from '#client/ui/Choices';
import { Dialog } from '#client/ui/Dialog';
import { DialogForm } from '#client/ui/FormDialog';
import { Pending } from '#client/ui/Pending';
import { Points } from '#client/ui/Points';
import { toast } from '#client/ui/toast';
import { closeRegistry, requestableUnits, requestDelivery, useReceiving } from './api';
import { PayoutNotes } from './PayoutNotes';
import { useAddressLine } from './use-address-line';

interface Props {
  registry: Registry;
  onClose: () => void;
}

function ClosingForm({ registry, receiving, onClose }: Props & { receiving: Receiving }): ReactNode {
  const { t } = useTranslation('receiving');
  const { money } = useFormats();
  const addressLine = useAddressLine();
  const { payout, units, unknownUnits, pendingOrders } = receiving;
  const held = requestableUnits(receiving);
  const address = registry.giftsAddress ?? registry.homeAddress;
  const [values, onChange] = useValues({ goods: 'later' });
  const form = useForm({
    values,
    onChange,
    errors: {},
    onSubmit: async () => {
      // The request goes first, so that the closing mail can tell of it.
      if (held > 0 && values.goods === 'now')
        await requestDelivery(registry.id, { method: address ? 'address' : 'pickup' });
      await closeRegistry(registry.id);
      toast(t('closing.done'));
      onClose();
    },
  });

  return (
    <DialogForm form={form} action={t('closing.action')} onClose={onClose}>
      <Points
        points={[
          t('closing.text'),
          payout.collectableCents > 0
            ? t('closing.money', { amount: money(payout.collectableCents) })
            : t('closing.noMoney'),
          units.requested > 0 && t('next.requested'),
          unknownUnits > 0 && t('held.unknown', { count: unknownUnits }),
          pendingOrders > 0 && t('pendingOrders', { count: pendingOrders }),
        ]}
      />
      <PayoutNotes payout={payout} isClosed />
      {held > 0 && (
        <RadioGroup
          {...form.bind('goods')}
          legend={t('closing.held', { count: held })}
          choices={[
            address
              ? {
                  value: 'now',
                  label: t('closing.sendNow'),
                  hint: t('closing.sendNowHint', { address: addressLine(address) }),
                }
              : { value: 'now', label: t('closing.pickUpNow') },
            {
              value: 'later',
              label: t('closing.later'),
              hint: t(address ? 'closing.laterHint' : 'closing.laterPickupHint', {
                days: daysToAskForGifts,
              }),
            },
          ]}
        />
      )}
    </DialogForm>
  );
}

export function ClosingDialog({ registry, onClose }: Props): ReactNode {
  const { t } = useTranslation('receiving');
  const read = useReceiving(registry.id);
  return (
    <Dialog role="alertdialog" title={t('closing.question')} onClose={onClose}>
      <Pending read={read} height="12rem" />
      {read.data && <ClosingForm registry={registry} receiving={read.data} onClose={onClose} />}
    </Dialog>
  );
}
