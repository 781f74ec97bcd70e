import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeliveryView } from '#shared/contracts/receiving';
import { Pending } from '#client/ui/Pending';
import { ShowMore } from '#client/ui/ShowMore';
import { useGiftPages } from '../api';
import { PickList, PickRow } from '../PickRow';
import type { Quantities } from './values';

interface Props {
  registryId: string;
  /** What the delivery that is being changed holds already. */
  kept: DeliveryView['lines'];
  quantities: Quantities;
  onChange: (quantities: Quantities) => void;
}

export function GiftPicker({ registryId, kept, quantities, onChange }: Props): ReactNode {
  const { t } = useTranslation('gifts');
  const gifts = useGiftPages(registryId, 'held');
  const held = gifts.data ?? [];
  const others = held.filter(
    ({ id, awaitsStaff }) => !awaitsStaff && !kept.some(({ giftId }) => giftId === id),
  );
  const pick = (giftId: string): { quantity: number; onChange: (quantity: number) => void } => ({
    quantity: quantities[giftId] ?? 0,
    onChange: (quantity) => onChange({ ...quantities, [giftId]: quantity }),
  });
  return (
    <>
      <PickList>
        {kept.map((line) => (
          <PickRow
            key={line.giftId}
            product={line}
            max={line.quantity + (held.find(({ id }) => id === line.giftId)?.units?.held ?? 0)}
            {...pick(line.giftId)}
          />
        ))}
        {others.map((gift) => (
          <PickRow
            key={gift.id}
            product={gift}
            hint={gift.giverName}
            max={gift.units?.held ?? 0}
            {...pick(gift.id)}
          />
        ))}
      </PickList>
      <Pending read={gifts} height="6rem" />
      <ShowMore of={gifts} label={t('showMore')} />
    </>
  );
}
