import { Check, Plus, ShoppingBag } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Item } from '#shared/contracts/items';
import { paths } from '#shared/paths';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { overPage } from '#client/lib/routing/use-step-back';
import { useIsHydrated } from '#client/lib/served/served-page';
import { ButtonLink } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { cx } from '#client/ui/cx';
import { kindViews } from '#client/entities/gift/kind-views';
import { useCart } from '#client/entities/cart/stored-cart';
import { KindBadge } from '#client/entities/gift/KindBadge';
import { MostWanted, OwnerNote } from '#client/entities/gift/OwnerMarks';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { SelectedOptions } from '#client/entities/product/ProductRow';
import { GiftFacts, Unavailable } from './GiftFacts';
import styles from './GiftTile.module.css';
import type { Giving } from './use-giving';

interface TileProps {
  item: Item;
  idOrSlug: string;
  giving: Giving;
}

const OrderMark = lazyPart(() => import('#client/entities/cart/OrderMark'), ['cart']);

export const isTaken = ({ availability }: Item): boolean =>
  ['done', 'gone', 'promised'].includes(availability);

/** One unit goes straight in. An amount is chosen in the gift's dialog. */
function CartControl({ item, idOrSlug, giving }: TileProps): ReactNode {
  const { t } = useTranslation('registry');
  const { run, busy } = useActionWithAlert(item.name);
  const isAllIn = item.takes === 'units' && (giving.lineOf(item)?.quantity ?? 0) >= item.available;
  const label = t(isAllIn ? 'inCart' : 'addToCart');
  const control = {
    className: cx(styles.cart, isAllIn && styles.inCart),
    title: label,
    'aria-label': `${label}: ${item.name}`,
    children: (
      <>
        <ShoppingBag />
        {isAllIn ? <Check /> : <Plus />}
      </>
    ),
  };
  if (isAllIn) return <Link {...control} to={paths.cart} />;
  if (item.takes === 'amount')
    return <Link {...control} to={paths.registryItem(idOrSlug, item)} state={overPage} />;
  return (
    <button
      {...control}
      type="button"
      aria-disabled={busy || undefined}
      onClick={() => run(() => giving.give(item, { quantity: 1 }))}
    />
  );
}

export function GiftTile(props: TileProps): ReactNode {
  const { item, idOrSlug } = props;
  const { availability } = item;
  const { t } = useTranslation('registry');
  const hasCheckouts = useCart().checkoutId !== null;
  // The dialog and the cart need scripts. Until those run, the gift's own page stands in for both.
  const isHydrated = useIsHydrated();
  const isSold = item.takes !== 'promise';
  const action = t(isSold ? 'giveNow' : 'bring');
  const givePath = paths.give(idOrSlug, item.id);
  return (
    <li id={`gift-${item.id}`} className={cx(styles.tile, isTaken(item) && styles.taken)}>
      <ProductPicture src={item.primaryImage} className={styles.picture} />
      <div className={styles.text}>
        <h3>
          <Link to={isHydrated ? paths.registryItem(idOrSlug, item) : givePath} state={overPage}>
            {item.name}
          </Link>
        </h3>
        <div className={styles.marks}>
          <MostWanted item={item} />
          {kindViews[item.kind].badgeOnTile && <KindBadge kind={item.kind} />}
        </div>
        <SelectedOptions options={item.selectedOptions} />
        <OwnerNote item={item} />
      </div>
      <GiftFacts item={item} />
      <div className={styles.action}>
        {hasCheckouts && (
          <Suspense>
            <OrderMark itemId={item.id} />
          </Suspense>
        )}
        {availability === 'open' ? (
          <ButtonLink reloadDocument variant="soft" to={givePath} aria-label={`${action}: ${item.name}`}>
            {action}
          </ButtonLink>
        ) : (
          <Unavailable availability={availability} />
        )}
      </div>
      {availability === 'open' && isHydrated && isSold && <CartControl {...props} />}
    </li>
  );
}
