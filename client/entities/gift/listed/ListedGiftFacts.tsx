import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useFormats } from '#client/lib/i18n/format';
import { Badge } from '#client/ui/Badge';
import { Cluster, Muted } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { Funding } from '../Funding';
import { kindViews } from '../kind-views';
import { KindBadge } from '../KindBadge';
import { OutsideLink } from '../OutsideLink';
import { MostWanted, OwnerNote } from '../OwnerMarks';

export function ListedGiftFacts({ item }: { item: Item }): ReactNode {
  const { t } = useTranslation(['list', 'common']);
  const { money } = useFormats();
  const { kind, purchased, quantity, receivedElsewhere, shareCents } = item;
  return (
    <>
      <Cluster gap={2}>
        {kindViews[kind].editor !== 'fund' && item.priceCents > 0 && <Money cents={item.priceCents} />}
        <KindBadge kind={kind} />
        <MostWanted item={item} />
        {item.isDone && <Badge tone="success">{t('common:gift.done')}</Badge>}
        {item.collected && <Badge tone="success">{t('collected')}</Badge>}
        {item.hide && <Badge>{t('common:gift.gone')}</Badge>}
        {!item.hide && !item.inStock && <Badge>{t('common:gift.outOfStock')}</Badge>}
      </Cluster>
      {item.cataloguePriceCents !== undefined && (
        <Muted>{t('price.taxed', { price: money(item.cataloguePriceCents) })}</Muted>
      )}
      {item.takes === 'units' && <Muted>{t('purchased', { purchased, quantity })}</Muted>}
      {item.takes === 'promise' && (
        <Muted>{t('outside.counts', { purchased, quantity, promised: item.held })}</Muted>
      )}
      {item.takes === 'promise' && <OutsideLink url={item.url} />}
      {item.isOpenEnded && !item.targetCents && (
        <Muted>{t('given', { funded: money(item.fundedCents ?? 0) })}</Muted>
      )}
      <Funding item={item} />
      {shareCents && <Muted>{t('share', { amount: money(shareCents) })}</Muted>}
      {receivedElsewhere > 0 && <Muted>{t('elsewhere.count', { units: receivedElsewhere })}</Muted>}
      <OwnerNote item={item} />
    </>
  );
}
