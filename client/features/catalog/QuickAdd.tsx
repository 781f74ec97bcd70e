import { Plus } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '#shared/contracts/catalog';
import type { Item } from '#shared/contracts/items';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { showAlert } from '#client/ui/confirm';
import { ErrorNotice } from '#client/ui/Notice';
import { recoverFocus } from '#client/ui/pass-focus-on';
import { Stepper } from '#client/ui/Stepper';
import { toast } from '#client/ui/toast';
import { hasReceived } from '#client/entities/gift/listed/replacing';
import { useQuantity } from '#client/entities/gift/listed/use-quantity';
import { addProducts, removeItems } from './api';
import { type ListDestination, startingQuantity } from './destination';
import styles from './ProductGrid.module.css';
import { useUndo } from './use-undo';

interface Props {
  destination: ListDestination;
  product: Product;
}

/** Zero takes a gift off the list, unless guests have given some of it. */
function WantedStepper({ registryId, item }: { registryId: string; item: Item }): ReactNode {
  const { t } = useTranslation('list');
  const { quantity, change, error } = useQuantity(registryId, item);
  const removal = useAction();
  const remove = async (): Promise<void> => {
    await removeItems(registryId, [item.id]);
    toast(t('deleted', { name: item.name }));
  };
  return (
    <>
      <Stepper
        label={item.name}
        value={quantity}
        min={hasReceived(item) ? Math.max(1, item.purchased) : 0}
        onChange={(wanted) => (wanted === 0 ? removal.run(remove) : change(wanted))}
      />
      <ErrorNotice error={error ?? removal.error} />
    </>
  );
}

function AddButton({ destination, product }: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'errors']);
  const { registry, items, replaced, take } = destination;
  const { run, busy, error } = useAction();
  const offerUndo = useUndo(registry.id);
  const { id: productId, name } = product;
  const label = t(replaced ? 'shop.choose' : 'add');

  const add = async (): Promise<void> => {
    // What is listed here has been collected, and a batch would skip it.
    if (replaced || items.some((item) => item.productId === productId)) {
      await take(product, { productId, quantity: startingQuantity(destination) });
      return;
    }
    const { itemIds, skipped } = await addProducts(registry.id, [product]);
    if (itemIds.length > 0) offerUndo(t('added', { name }), itemIds);
    else if (skipped[0]?.reason === 'listed') toast(t('alreadyListed', { name }), 'info');
    else showAlert({ title: name, message: t('errors:problem.product_not_found') });
  };

  return (
    <>
      <Button variant="secondary" busy={busy} aria-label={`${label}: ${name}`} onClick={() => run(add)}>
        {!busy && !replaced && <Plus />}
        {label}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}

/** One tap puts a product that needs no options on the list. The button then gives way to a stepper. */
export function QuickAdd({ destination, product }: Props): ReactNode {
  const { registry, items, replaced } = destination;
  const item = replaced ? undefined : items.find((each) => each.productId === product.id && !each.collected);
  const box = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  const firstTapped = useRef(item?.id);

  useEffect(() => {
    if (wasUsed.current) recoverFocus(() => box.current?.querySelector<HTMLElement>('button:last-of-type'));
    wasUsed.current = false;
  }, [item?.id]);

  // The second tap of a double tap would land on the control that has just taken the first one's place.
  const dropStrayTap = (event: MouseEvent): void => {
    if (event.detail <= 1) firstTapped.current = item?.id;
    else if (firstTapped.current !== item?.id) {
      event.preventDefault();
      event.stopPropagation();
    }
  };

  return (
    <div
      ref={box}
      className={styles.quickAdd}
      onFocus={() => (wasUsed.current = true)}
      onMouseDownCapture={dropStrayTap}
      onClickCapture={dropStrayTap}
    >
      {item ? (
        <WantedStepper registryId={registry.id} item={item} />
      ) : (
        <AddButton destination={destination} product={product} />
      )}
    </div>
  );
}
