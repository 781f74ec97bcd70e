import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useFormats } from '#client/lib/i18n/format';
import { kindViews } from '#client/entities/gift/kind-views';
import { ProductName } from '../parts/ProductName';
import type { Column } from '../parts/Table';

/** The shop's shelves may have what its website has run out of. */
export const isWanted = ({ availability }: Item): boolean =>
  availability === 'open' || availability === 'outOfStock';

/** What an item is, what it costs, and how much of it can still be given. */
export function useItemColumns(): Column<Item>[] {
  const { t } = useTranslation(['staff', 'common']);
  const { money } = useFormats();
  const remarksOn = ({ kind, mostWanted, availability, held, note }: Item): string => {
    const { badge } = kindViews[kind];
    return [
      badge && t(`common:gift.kind.${badge}`),
      mostWanted && t('common:gift.mostWanted'),
      (availability === 'gone' || availability === 'outOfStock') && t(`common:gift.${availability}`),
      held > 0 && t('items.held', { units: held }),
      note,
    ]
      .filter(Boolean)
      .join(' · ');
  };
  const leftOf = (item: Item): string | number => {
    if (!isWanted(item)) return '–';
    if (item.takes === 'units') return item.available;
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
      cell: (item) => !item.isOpenEnded && <span className="desk-code">{item.sku}</span>,
    },
    {
      title: t('field.price'),
      isNumeric: true,
      cell: (item) => !item.isOpenEnded && money(item.priceCents),
    },
    { title: t('items.left'), isNumeric: true, cell: leftOf },
  ];
}
