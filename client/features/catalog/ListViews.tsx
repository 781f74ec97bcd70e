import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { Button } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';
import { toast } from '#client/ui/toast';
import { hasReceived } from '#client/entities/gift/listed/replacing';
import { addItem } from './api';
import { Catalogue } from './Catalogue';
import type { ListDestination } from './destination';
import { Checklist } from './ideas/Checklist';
import { Collections } from './ideas/Collections';
import { ListedGifts } from './ListedGifts';
import { MoneyOffer } from './MoneyOffer';
import { OutsideOffer } from './OutsideOffer';
import { GiftOrder } from './order/GiftOrder';
import { useFilters } from './use-filters';

function ReplacingNotice({ item, onCancel }: { item: Item; onCancel: () => void }): ReactNode {
  const { t } = useTranslation('list');
  const cancel = (
    <Button variant="secondary" onClick={onCancel}>
      {t('replace.keep')}
    </Button>
  );
  return (
    <Notice title={t('replace.choose', { name: item.name })} action={cancel}>
      {t(hasReceived(item) ? 'replace.keepsGifts' : 'replace.takesPlace')}
    </Notice>
  );
}

/** What the address asks for: the catalogue, the ideas, the list, or its order. */
export function ListViews({ registry, items }: { registry: Registry; items: Item[] }): ReactNode {
  const { t } = useTranslation(['catalog', 'list']);
  const { view, replacedId, isFiltered, change, clear } = useFilters();
  // The collections stay once the first gift is added, so that no tile moves from under a finger.
  const [beganEmpty] = useState(items.length === 0);
  const replaced = view ? undefined : items.find(({ id }) => id === replacedId);
  const stopReplacing = (): void =>
    clear({ view: 'list', replace: undefined, product: undefined }, { replace: true });

  const take: ListDestination['take'] = async ({ name }, choice) => {
    const { quantity } = await addItem(registry.id, { ...choice, replaces: replaced?.id });
    // Another tab or owner may have listed it meanwhile.
    const added = t(quantity === choice.quantity ? 'added' : 'raised', { name, quantity });
    toast(replaced ? t('list:replace.done', { name, old: replaced.name }) : added);
    if (replaced) stopReplacing();
    return !replaced;
  };
  const destination = { registry, items, replaced, take };
  const otherGifts = (
    <>
      <MoneyOffer registry={registry} items={items} />
      <OutsideOffer registryId={registry.id} />
    </>
  );

  if (view === 'order')
    return <GiftOrder registryId={registry.id} items={items} onDone={() => change({ view: 'list' })} />;
  if (view === 'list') {
    return (
      <>
        <ListedGifts
          registryId={registry.id}
          items={items}
          onBrowse={() => change({ view: undefined })}
          onOrder={() => change({ view: 'order' })}
        />
        {otherGifts}
      </>
    );
  }
  if (view === 'ideas') {
    return (
      <>
        <Collections destination={destination} />
        {otherGifts}
        <Checklist registryId={registry.id} onBrowse={(query) => clear({ ...query, view: undefined })} />
      </>
    );
  }
  return (
    <>
      {replaced && <ReplacingNotice item={replaced} onCancel={stopReplacing} />}
      {beganEmpty && !isFiltered && <Collections destination={destination} />}
      <Catalogue destination={destination} />
    </>
  );
}
