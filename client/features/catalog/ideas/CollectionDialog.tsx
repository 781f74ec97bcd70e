import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '#shared/contracts/catalog';
import type { Collection } from '#shared/contracts/collections';
import { useHistoryEntry } from '#client/lib/routing/use-history-entry';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { Dialog } from '#client/ui/Dialog';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { toast } from '#client/ui/toast';
import { addProducts } from '../api';
import type { ListDestination } from '../destination';
import { ProductDialog } from '../ProductDialog';
import { useUndo } from '../use-undo';
import { CollectionRow } from './CollectionRow';
import styles from './Ideas.module.css';

interface Props {
  destination: ListDestination;
  collection: Collection;
  onClose: () => void;
}

export function CollectionDialog({ destination, collection: { name, products }, onClose }: Props): ReactNode {
  const { t } = useTranslation('list');
  const { registry, items } = destination;
  const close = useHistoryEntry(onClose);
  const offerUndo = useUndo(registry.id);
  const { run, busy, error } = useAction();
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [choosing, setChoosing] = useState<Product | null>(null);

  const listedIds = new Set(items.map((item) => item.productId));
  const addable = products.filter(({ id, requiresOptions }) => !requiresOptions && !listedIds.has(id));
  const ticked = addable.filter(({ id, inStock }) => ticks[id] ?? inStock);
  const tickAll = (isTicked: boolean): void =>
    setTicks(Object.fromEntries(addable.map(({ id }) => [id, isTicked])));

  const add = async (): Promise<void> => {
    const { itemIds, skipped } = await addProducts(registry.id, ticked);
    const added = t('collection.added', { count: itemIds.length });
    const text =
      skipped.length > 0 ? `${added} ${t('collection.skipped', { count: skipped.length })}` : added;
    close();
    if (itemIds.length > 0) offerUndo(text, itemIds);
    else toast(text, 'info');
  };

  return (
    <Dialog shape="wide" title={name} onClose={close}>
      <Muted>{t(addable.length > 0 ? 'collection.hint' : 'collection.allListed')}</Muted>
      <ul className={styles.rows}>
        {products.map((product) => (
          <CollectionRow
            key={product.id}
            product={product}
            isListed={listedIds.has(product.id)}
            isTicked={ticked.includes(product)}
            onTick={(isTicked) => setTicks({ ...ticks, [product.id]: isTicked })}
            onChoose={() => setChoosing(product)}
          />
        ))}
      </ul>
      {addable.length > 0 && (
        <div className={styles.footer}>
          <ErrorNotice error={error} />
          <Button variant="quiet" onClick={() => tickAll(ticked.length === 0)}>
            {t(ticked.length === 0 ? 'collection.tickAll' : 'collection.untickAll')}
          </Button>
          <Button size="large" busy={busy} disabled={ticked.length === 0} onClick={() => run(add)}>
            {t('collection.add', { count: ticked.length })}
          </Button>
        </div>
      )}
      {choosing && (
        <ProductDialog
          destination={destination}
          productId={choosing.id}
          preview={choosing}
          onClose={() => setChoosing(null)}
        />
      )}
    </Dialog>
  );
}
