import { Search } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams, useSearchParams } from 'react-router-dom';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { type PriceBucket, priceBuckets } from '#shared/vocabulary';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { readLinkState } from '#client/lib/routing/link-state';
import { useStepBack } from '#client/lib/routing/use-step-back';
import { useIsHydrated } from '#client/lib/served/served-page';
import { Chip, ChipRow } from '#client/ui/Chip';
import { Muted, Stack } from '#client/ui/Layout';
import styles from './Gifts.module.css';
import { GiftTile } from './GiftTile';
import { useFirstScreenful } from './use-first-screenful';
import { useGiving } from './use-giving';

const GiftDialog = lazyPart(() => import('./GiftDialog'), ['cart']);
const AddedDialog = lazyPart(() => import('#client/entities/cart/AddedDialog'));
const MissingGiftDialog = lazyPart(() => import('./MissingGiftDialog'));
const GiftFinder = lazyPart(() => import('./GiftFinder'), ['finder']);

/** These stay out of the first load, and are fetched at the first touch so that they open at once. */
function preloadParts(): void {
  for (const part of [GiftDialog, AddedDialog, GiftFinder]) part.prefetch();
}

type Shelf = PriceBucket | 'money';

const shelves: Shelf[] = [...priceBuckets, 'money'];
const fewestWorthFiltering = 3;

/** A group gift has a price, and takes any amount too. */
function isOn(shelf: Shelf, item: Item): boolean {
  return shelf === 'money' ? item.takes === 'amount' : !item.isOpenEnded && item.priceBucket === shelf;
}

interface GiftsProps {
  registry: Registry;
  /** As the address has it, so that links inside the page do not load it anew. */
  idOrSlug: string;
  items: Item[];
}

export function Gifts({ registry, idOrSlug, items }: GiftsProps): ReactNode {
  const { t } = useTranslation(['registry', 'common']);
  const closeProduct = useStepBack(paths.registry(idOrSlug));
  const params = useParams();
  // A dialog is opened by script, so the served page has none.
  const productId = useIsHydrated() ? params.productId : undefined;
  const [query] = useSearchParams();
  const link = readLinkState(useLocation().state);
  const giving = useGiving(registry.id);
  const [chosenShelf, setShelf] = useState<Shelf | null>(null);
  const [isFinding, setFinding] = useState(false);

  useEffect(() => window.addEventListener('pointerdown', preloadParts, { once: true }), []);

  const stocked = shelves.filter((shelf) => items.some((item) => isOn(shelf, item)));
  const shelf = stocked.find((candidate) => candidate === chosenShelf);
  const shelved = useFirstScreenful(items).filter((item) => !shelf || isOn(shelf, item));
  const ofProduct = items.filter((item) => String(item.productId) === productId);
  const opened = ofProduct.find((item) => !query.has('item') || item.id === query.get('item'));

  const grid = (shown: Item[]): ReactNode => (
    <ul className={styles.grid}>
      {shown.map((item) => (
        <GiftTile key={item.id} item={item} path={paths.registryItem(idOrSlug, item)} giving={giving} />
      ))}
    </ul>
  );

  return (
    <>
      <div className={styles.top}>
        <Stack gap={1}>
          <h2>{t('gifts.title')}</h2>
          {registry.status === 'open' && <Muted>{t('gifts.lead')}</Muted>}
        </Stack>
        {items.length >= fewestWorthFiltering && (
          <ChipRow label={t('shelf.label')}>
            <Chip pressed={!shelf} onClick={() => setShelf(null)}>
              {t('shelf.all')}
            </Chip>
            {stocked.map((candidate) => (
              <Chip key={candidate} pressed={candidate === shelf} onClick={() => setShelf(candidate)}>
                {t(candidate === 'money' ? 'shelf.money' : `common:priceBucket.${candidate}`)}
              </Chip>
            ))}
            <Chip aria-expanded={isFinding} onClick={() => setFinding(!isFinding)}>
              <Search />
              {t('shelf.find')}
            </Chip>
          </ChipRow>
        )}
      </div>
      <Suspense fallback={grid(shelved)}>
        {isFinding ? <GiftFinder items={shelved}>{grid}</GiftFinder> : grid(shelved)}
      </Suspense>
      <Suspense>
        {opened && (
          <GiftDialog
            key={opened.id}
            item={opened}
            giving={giving}
            initialCents={link.amountCents}
            onClose={closeProduct}
          />
        )}
        {giving.added && !productId && <AddedDialog {...giving.added} onClose={giving.dismissAdded} />}
        {productId && !opened && <MissingGiftDialog onClose={closeProduct} />}
      </Suspense>
    </>
  );
}
