import { Check } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import type { Item } from '#shared/contracts/items';
import { paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { overPage } from '#client/lib/routing/use-step-back';
import { Button, ButtonLink } from '#client/ui/Button';
import { Chip } from '#client/ui/Chip';
import { useActionWithAlert } from '#client/ui/confirm';
import { cx } from '#client/ui/cx';
import { Tile } from '#client/ui/Layout';
import { kindViews } from '#client/entities/gift/kind-views';
import { useCart } from '#client/entities/cart/stored-cart';
import { KindBadge } from '#client/entities/gift/KindBadge';
import { MostWanted, OwnerNote } from '#client/entities/gift/OwnerMarks';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { SelectedOptions } from '#client/entities/product/ProductRow';
import { presetsBeside } from './amounts';
import { GiftFacts, Unavailable } from './GiftFacts';
import styles from './GiftTile.module.css';
import type { Giving } from './use-giving';

interface TileProps {
  item: Item;
  /** The address of the item's own view. */
  path: string;
  giving: Giving;
}

const OrderMark = lazyPart(() => import('#client/entities/cart/OrderMark'), ['cart']);

const presetsOnTile = 3;

function BuyAction({ item, giving }: TileProps): ReactNode {
  const { t } = useTranslation('registry');
  const { run, busy } = useActionWithAlert(item.name);

  if ((giving.lineOf(item)?.quantity ?? 0) >= item.available) {
    return (
      <ButtonLink variant="secondary" to={paths.cart}>
        <Check />
        {t('inCart')}
      </ButtonLink>
    );
  }
  return (
    <Button
      variant="secondary"
      busy={busy}
      aria-label={`${t('addToCart')}: ${item.name}`}
      onClick={() => run(() => giving.give(item, { quantity: 1 }))}
    >
      {t('addToCart')}
    </Button>
  );
}

function GiveAction({ item, path, giving }: TileProps): ReactNode {
  const { t } = useTranslation('registry');
  const { roundMoney } = useFormats();
  const navigate = useNavigate();
  const label = t(item.isOpenEnded ? 'chooseAmount' : 'contribute');
  const inCartCents = giving.lineOf(item)?.amountCents;
  const shareCents = inCartCents ? undefined : item.shareCents;
  const offered = shareCents ? [shareCents] : presetsBeside(item, inCartCents).slice(0, presetsOnTile);
  return (
    <>
      <div className={styles.presets} role="group" aria-label={t('amounts')}>
        {offered.map((amountCents) => (
          <Chip
            key={amountCents}
            onClick={() => void navigate(path, { state: { ...overPage, amountCents } })}
          >
            {shareCents ? t('share', { amount: roundMoney(shareCents) }) : roundMoney(amountCents)}
          </Chip>
        ))}
      </div>
      <ButtonLink variant="secondary" to={path} state={overPage} aria-label={`${label}: ${item.name}`}>
        {label}
      </ButtonLink>
    </>
  );
}

const actions = { units: BuyAction, amount: GiveAction };

export function GiftTile(props: TileProps): ReactNode {
  const { item, path } = props;
  const { availability } = item;
  const Action = actions[item.takes];
  const hasCheckouts = useCart().checkoutId !== null;
  return (
    <Tile
      id={`gift-${item.id}`}
      className={cx(styles.tile, (availability === 'done' || availability === 'gone') && styles.taken)}
    >
      <div className={styles.summary}>
        <ProductPicture src={item.primaryImage} className={styles.picture} />
        <div className={styles.text}>
          <div className={styles.marks}>
            <MostWanted item={item} />
            {kindViews[item.kind].badgeOnTile && <KindBadge kind={item.kind} />}
          </div>
          <h3>
            <Link to={path} state={overPage}>
              {item.name}
            </Link>
          </h3>
          <SelectedOptions options={item.selectedOptions} />
          <OwnerNote item={item} />
        </div>
        <div className={styles.figures}>
          <GiftFacts item={item} />
        </div>
      </div>
      <div className={styles.action}>
        <Suspense>{hasCheckouts && <OrderMark itemId={item.id} />}</Suspense>
        {availability === 'open' ? <Action {...props} /> : <Unavailable availability={availability} />}
      </div>
    </Tile>
  );
}
