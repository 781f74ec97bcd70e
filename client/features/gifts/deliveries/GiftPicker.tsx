import type { ReactNode } from 'react';
import type { DeliveryView } from '#shared/contracts/receiving';
import { useGifts } from '#client/entities/gift/use-gifts';
import { pageSize } from '../api';
import { GiftPages } from '../GiftPages';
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
  const held = useGifts(registryId, { limit: pageSize, place: 'held' }).data?.items ?? [];
  const pick = (giftId: string): { quantity: number; onChange: (quantity: number) => void } => ({
    quantity: quantities[giftId] ?? 0,
    onChange: (quantity) => onChange({ ...quantities, [giftId]: quantity }),
  });
  return (
    <PickList>
      {kept.map((line) => (
        <PickRow
          key={line.giftId}
          product={line}
          max={line.quantity + (held.find(({ id }) => id === line.giftId)?.units?.held ?? 0)}
          {...pick(line.giftId)}
        />
      ))}
      <GiftPages
        registryId={registryId}
        place="held"
        row={(gift) =>
          !gift.awaitsStaff &&
          !kept.some(({ giftId }) => giftId === gift.id) && (
            <PickRow product={gift} hint={gift.giverName} max={gift.units?.held ?? 0} {...pick(gift.id)} />
          )
        }
      />
    </PickList>
  );
}
