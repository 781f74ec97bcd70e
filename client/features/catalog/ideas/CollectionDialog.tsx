import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '#shared/contracts/catalog';
import type { Collection } from '#shared/contracts/collections';
import { useSubmission } from '#client/lib/form/use-form';
import { Dialog } from '#client/ui/Dialog';
import { DialogForm } from '#client/ui/FormDialog';
import { Muted } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { addProducts } from '../api';
import { type ListDestination, startsAsGroup } from '../destination';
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
  const starter = { ...destination, isStarter: true };
  const offerUndo = useUndo(registry.id);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [choosing, setChoosing] = useState<Product | null>(null);

  const listedIds = new Set(items.map((item) => item.productId));
  const addable = products.filter(({ id, requiresOptions }) => !requiresOptions && !listedIds.has(id));
  const ticked = addable.filter(({ id, inStock }) => ticks[id] ?? inStock);
  const tickButton = {
    label: t(ticked.length === 0 ? 'collection.tickAll' : 'collection.untickAll'),
    onClick: (): void => setTicks(Object.fromEntries(addable.map(({ id }) => [id, ticked.length === 0]))),
  };

  const form = useSubmission(async () => {
    const { itemIds, skipped } = await addProducts(registry.id, ticked, { areStarters: true });
    const added = t('collection.added', { count: itemIds.length });
    const text =
      skipped.length > 0 ? `${added} ${t('collection.skipped', { count: skipped.length })}` : added;
    onClose();
    if (itemIds.length > 0) offerUndo(text, itemIds);
    else toast(text, 'info');
  });

  return (
    <Dialog shape="wide" title={name} onClose={onClose}>
      <DialogForm
        form={form}
        onClose={onClose}
        disabled={ticked.length === 0}
        action={addable.length > 0 && t('collection.add', { count: ticked.length })}
        other={addable.length > 0 ? tickButton : undefined}
      >
        <Muted>{t(addable.length > 0 ? 'collection.hint' : 'collection.allListed')}</Muted>
        <ul className={styles.rows}>
          {products.map((product) => (
            <CollectionRow
              key={product.id}
              product={product}
              isListed={listedIds.has(product.id)}
              isGroup={startsAsGroup(starter, product)}
              isTicked={ticked.includes(product)}
              onTick={(isTicked) => setTicks({ ...ticks, [product.id]: isTicked })}
              onChoose={() => setChoosing(product)}
            />
          ))}
        </ul>
      </DialogForm>
      {choosing && (
        <ProductDialog
          destination={starter}
          productId={choosing.id}
          preview={choosing}
          onClose={() => setChoosing(null)}
        />
      )}
    </Dialog>
  );
}
