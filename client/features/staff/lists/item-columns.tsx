import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useFormats } from '#client/lib/i18n/format';
import { ProductName } from '../parts/ProductName';
import type { Column } from '../parts/Table';

export function isWanted(item: Item): boolean {
  return !item.hide && !item.isDone && (item.kind === 'product' ? item.available > 0 : item.roomCents !== 0);
}

/** What an item is, what it costs, and how much of it can still be given. */
export function useItemColumns(): Column<Item>[] {
  const { t } = useTranslation(['staff', 'common']);
  const { money } = useFormats();
  const remarksOn = ({ kind, mostWanted, hide, inStock, held, note }: Item): string =>
    [
      kind !== 'product' && t(`common:gift.kind.${kind}`),
      mostWanted && t('common:gift.mostWanted'),
      hide ? t('common:gift.gone') : kind === 'product' && !inStock && t('common:gift.outOfStock'),
      held > 0 && t('items.held', { units: held }),
      note,
    ]
      .filter(Boolean)
      .join(' · ');
  const leftOf = (item: Item): string | number => {
    if (!isWanted(item)) return '–';
    if (item.kind === 'product') return item.available;
    return item.roomCents ? money(item.roomCents) : t('items.anyAmount');
  };
  return [
    {
      title: t('field.gift'),
      cell: (item) => (
        <>
          <ProductName of={item} />
          <span className="desk-small">{remarksOn(item)}</span>
        </>
      ),
    },
    {
      title: t('field.sku'),
      cell: (item) => item.kind !== 'giftCard' && <span className="desk-code">{item.sku}</span>,
    },
    {
      title: t('field.price'),
      isNumeric: true,
      cell: (item) => item.kind !== 'giftCard' && money(item.priceCents),
    },
    { title: t('items.left'), isNumeric: true, cell: leftOf },
  ];
}
