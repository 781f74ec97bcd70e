import { Search } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router-dom';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { useStepBack } from '#client/lib/routing/use-step-back';
import { useIsHydrated } from '#client/lib/served/served-page';
import { Button } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { Muted } from '#client/ui/Layout';
import styles from './Gifts.module.css';
import { GiftTile } from './GiftTile';
import { useCategories } from './use-categories';
import { useFirstScreenful } from './use-first-screenful';
import { useGiving } from './use-giving';

const GiftDialog = lazyPart(() => import('./GiftDialog'), ['gift', 'cart']);
const AddedDialog = lazyPart(() => import('#client/entities/cart/AddedDialog'));
const MissingGiftDialog = lazyPart(() => import('./MissingGiftDialog'));
const GiftFinder = lazyPart(() => import('./GiftFinder'), ['finder']);

/** These stay out of the first load, and are fetched at the first touch so that they open at once. */
function preloadParts(): void {
  for (const part of [GiftDialog, AddedDialog, GiftFinder]) part.prefetch();
}

const fewestWorthFiltering = 3;
/** On a phone, fewer gifts than this each get the whole width. */
const fewestInPairs = 8;

interface GiftsProps {
  registry: Registry;
  /** As the address has it, so that links inside the page do not load it anew. */
  idOrSlug: string;
  items: Item[];
}

export function Gifts({ registry, idOrSlug, items }: GiftsProps): ReactNode {
  const { t } = useTranslation('registry');
  const closeProduct = useStepBack(paths.registry(idOrSlug));
  const params = useParams();
  // A dialog is opened by script, so the served page has none.
  const productId = useIsHydrated() ? params.productId : undefined;
  const [query] = useSearchParams();
  const giving = useGiving(registry.id);
  const [isFinding, setFinding] = useState(false);

  useEffect(() => window.addEventListener('pointerdown', preloadParts, { once: true }), []);

  const categories = useCategories(items);
  const browsed = useFirstScreenful(categories.shown);
  const ofProduct = items.filter((item) => String(item.productId) === productId);
  const opened = ofProduct.find((item) => !query.has('item') || item.id === query.get('item'));

  const grid = (shown: Item[]): ReactNode => (
    <ul className={cx(styles.grid, items.length >= fewestInPairs && styles.pairs)}>
      {shown.map((item) => (
        <GiftTile key={item.id} item={item} idOrSlug={idOrSlug} giving={giving} />
      ))}
    </ul>
  );

  return (
    <>
      <div className={styles.top}>
        <h2>{t('gifts.title')}</h2>
        {items.length >= fewestWorthFiltering && (
          <Button variant="quiet" aria-expanded={isFinding} onClick={() => setFinding(!isFinding)}>
            <Search />
            {t('find')}
          </Button>
        )}
        {registry.status === 'open' && <Muted>{t('gifts.lead')}</Muted>}
      </div>
      {categories.chips}
      {isFinding ? (
        <Suspense fallback={grid(browsed)}>
          <GiftFinder items={browsed}>{grid}</GiftFinder>
        </Suspense>
      ) : (
        grid(browsed)
      )}
      <Suspense>
        {opened && (
          <GiftDialog
            key={opened.id}
            item={opened}
            giving={giving}
            idOrSlug={idOrSlug}
            onClose={closeProduct}
          />
        )}
        {giving.added && !productId && <AddedDialog {...giving.added} onClose={giving.dismissAdded} />}
        {productId && !opened && <MissingGiftDialog onClose={closeProduct} />}
      </Suspense>
    </>
  );
}
