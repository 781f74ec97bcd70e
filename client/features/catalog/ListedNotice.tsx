import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useFormats } from '#client/lib/i18n/format';
import { Notice } from '#client/ui/Notice';

/** Says that a product is listed already, and what the form's button does about it. */
export function ListedNotice({ item, effect }: { item: Item; effect: 'changes' | 'raises' }): ReactNode {
  const { t } = useTranslation('catalog');
  const { money } = useFormats();
  const { isGroupGifting, quantity, cataloguePriceCents, priceCents } = item;
  return (
    <Notice>
      {t(isGroupGifting ? 'listedAs.group' : 'listedAs.whole', { quantity })} {t(`listedAs.${effect}`)}{' '}
      {cataloguePriceCents !== undefined && t('listedAs.taxed', { price: money(priceCents) })}
    </Notice>
  );
}
