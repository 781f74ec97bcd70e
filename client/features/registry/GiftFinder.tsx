import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { locales } from '#shared/languages';
import { type PriceBucket, priceBuckets } from '#shared/vocabulary';
import { useLanguage } from '#client/lib/i18n/language';
import { oneOf } from '#client/lib/one-of';
import { Chip, ChipRow } from '#client/ui/Chip';
import { Checkbox } from '#client/ui/Choices';
import { SelectField, TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { searchItems } from '#client/entities/gift/search-items';
import styles from './GiftFinder.module.css';
import { isTaken } from './GiftTile';

const sorts = ['suggested', 'price-asc', 'price-desc', 'name'] as const;
type Sort = (typeof sorts)[number];

type Shelf = PriceBucket | 'money';

const shelves: Shelf[] = [...priceBuckets, 'money'];

/** A group gift has a price, and takes any amount too. */
function isOn(shelf: Shelf, item: Item): boolean {
  return shelf === 'money' ? item.takes === 'amount' : !item.isOpenEnded && item.priceBucket === shelf;
}

interface GiftFinderProps {
  items: Item[];
  children: (found: Item[]) => ReactNode;
}

function comparerFor(sort: Sort, locale: string): (one: Item, other: Item) => number {
  if (sort === 'suggested') return () => 0;
  if (sort === 'name') return (one, other) => one.name.localeCompare(other.name, locale);
  return (one, other) => (one.priceCents - other.priceCents) * (sort === 'price-asc' ? 1 : -1);
}

/** Price, search, sort and availability. Taken gifts stay at the end in every order. */
export default function GiftFinder({ items, children }: GiftFinderProps): ReactNode {
  const { t } = useTranslation(['finder', 'common']);
  const language = useLanguage();
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState<Sort>('suggested');
  const [onlyOpen, setOnlyOpen] = useState(false);
  const [chosenShelf, setShelf] = useState<Shelf | null>(null);
  const finder = useRef<HTMLDivElement>(null);
  // Not the search field, whose keyboard would cover half of a phone.
  useEffect(() => finder.current?.focus({ preventScroll: true }), []);

  const stocked = shelves.filter((shelf) => items.some((item) => isOn(shelf, item)));
  const shelf = stocked.find((candidate) => candidate === chosenShelf);
  const compare = comparerFor(sort, locales[language]);
  const rankOf = (item: Item): number => Number(isTaken(item));
  const found = searchItems(items, search)
    .filter((item) => !shelf || isOn(shelf, item))
    .filter((item) => !onlyOpen || item.availability === 'open')
    .sort((one, other) => rankOf(one) - rankOf(other) || compare(one, other));

  return (
    <>
      <div ref={finder} tabIndex={-1} role="search" className={styles.finder}>
        <div className={styles.prices}>
          <ChipRow label={t('shelf.label')}>
            <Chip pressed={!shelf} onClick={() => setShelf(null)}>
              {t('shelf.all')}
            </Chip>
            {stocked.map((candidate) => (
              <Chip key={candidate} pressed={candidate === shelf} onClick={() => setShelf(candidate)}>
                {t(candidate === 'money' ? 'shelf.money' : `common:priceBucket.${candidate}`)}
              </Chip>
            ))}
          </ChipRow>
        </div>
        <TextField
          name="search"
          type="search"
          label={t('search')}
          value={search}
          onChange={setSearch}
          adornment={<Search />}
        />
        <SelectField
          name="sort"
          label={t('sort.label')}
          value={sort}
          onChange={(value) => setSort(oneOf(sorts, value) ?? 'suggested')}
        >
          {sorts.map((value) => (
            <option key={value} value={value}>
              {t(`sort.${value}`)}
            </option>
          ))}
        </SelectField>
        <div className={styles.last}>
          <Checkbox name="onlyOpen" label={t('onlyOpen')} value={onlyOpen} onChange={setOnlyOpen} />
          <Muted role="status">{t('found', { count: found.length })}</Muted>
        </div>
      </div>
      {found.length === 0 && <p>{t('nothing')}</p>}
      {children(found)}
    </>
  );
}
