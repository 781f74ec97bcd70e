import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { Giving } from '#shared/contracts/giving';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useApi } from '#client/lib/api/use-api';
import { useServedForm } from '#client/lib/served/use-served-form';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { Notice } from '#client/ui/Notice';
import { PendingPage } from '#client/ui/States';
import { StoreHtml } from '#client/ui/StoreHtml';
import { Funding } from '#client/entities/gift/Funding';
import { OutsideLink } from '#client/entities/gift/OutsideLink';
import { OwnerNote } from '#client/entities/gift/OwnerMarks';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { SelectedOptions } from '#client/entities/product/ProductRow';
import { useRegistry } from '#client/entities/registry/api';
import styles from './Give.module.css';
import { GiveForm } from './GiveForm';
import { Sheet } from './Sheet';

interface GiveProps {
  registry: Registry;
  giving: Giving;
  idOrSlug: string;
  isForGift: boolean;
}

const takesMoney = ({ purposes, takesTransfers }: Giving): boolean => purposes.length > 0 || takesTransfers;

function Gift({ gift }: { gift: Item }): ReactNode {
  return (
    <div className={styles.gift}>
      <ProductPicture src={gift.primaryImage} className={styles.picture} />
      <Stack gap={1}>
        <SelectedOptions options={gift.selectedOptions} />
        {gift.takes === 'amount' ? (
          <Funding item={gift} />
        ) : (
          gift.priceCents > 0 && <Money cents={gift.priceCents} large />
        )}
        {gift.takes === 'promise' && <OutsideLink url={gift.url} />}
        <OwnerNote item={gift} />
      </Stack>
    </div>
  );
}

function CannotGive({ registry, giving, idOrSlug, isForGift }: GiveProps): ReactNode {
  const { t } = useTranslation(['give', 'cart']);
  const { wishes } = useServedForm().values;
  const availability = giving.gift?.availability ?? (isForGift ? 'gone' : 'noMoney');
  const reason = registry.status === 'closed' ? 'closed' : availability;
  return (
    <>
      {!giving.promisePath && <Notice tone="warning">{reason !== 'open' && t(`cannot.${reason}`)}</Notice>}
      {wishes && <p className={styles.kept}>{t('kept', { wishes })}</p>}
      <Cluster gap={2} className={styles.ways}>
        <ButtonLink to={paths.registry(idOrSlug)}>{t('cart:backToList')}</ButtonLink>
        {takesMoney(giving) && (
          <ButtonLink variant="secondary" reloadDocument to={paths.give(idOrSlug)}>
            {t('title')}
          </ButtonLink>
        )}
      </Cluster>
    </>
  );
}

function Lead({ giving: { gift, amounts, purposes, takesTransfers } }: Pick<GiveProps, 'giving'>): ReactNode {
  const { t } = useTranslation('give');
  const onlyFund = !gift && purposes.length === 1 ? purposes[0]?.name : null;
  if (!amounts) return gift?.takes === 'promise' && <Muted>{t('promise.lead')}</Muted>;
  if (gift || !takesTransfers)
    return (
      <Muted>
        {onlyFund && `${t('purpose.only', { name: onlyFund })} `}
        {t('receives.store')}
      </Muted>
    );
  // With a choice of ways, each says this of itself.
  return purposes.length === 0 && <Muted>{t('receives.transfer')}</Muted>;
}

function Give(props: GiveProps): ReactNode {
  const { registry, giving, idOrSlug, isForGift } = props;
  const { t } = useTranslation(['give', 'cart']);
  const { gift, description } = giving;
  const canGive = isForGift ? gift?.availability === 'open' : takesMoney(giving);
  return (
    <Sheet
      list={{ ...registry, path: paths.registry(idOrSlug) }}
      title={gift?.name ?? t(isForGift ? 'cart:formerGift' : 'title')}
    >
      {gift && <Gift gift={gift} />}
      {giving.promisePath && (
        <Notice tone="info">
          {t('promise.yours')} <a href={giving.promisePath}>{t('promise.open')}</a>
        </Notice>
      )}
      {canGive && <Lead giving={giving} />}
      {canGive ? <GiveForm registry={registry} giving={giving} /> : <CannotGive {...props} />}
      {description && <StoreHtml className={styles.description} html={description} />}
    </Sheet>
  );
}

/** Money, or one gift, without the cart. */
export default function GivePage(): ReactNode {
  const { registryId: idOrSlug = '', itemId } = useParams();
  const list = useRegistry(idOrSlug);
  // What a guest is choosing from must not change under their hand. The server checks it when it is sent.
  const read = useApi(
    'GET /registries/{id}/giving',
    { params: { id: idOrSlug }, query: { itemId } },
    {
      keepPreviousData: true,
      revalidateIfStale: false,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
    },
  );
  if (!list.data || !read.data)
    return (
      <PendingPage
        error={list.error ?? read.error}
        onRetry={() => Promise.all([list.mutate(), read.mutate()])}
      />
    );
  return (
    <Give registry={list.data} giving={read.data} idOrSlug={idOrSlug} isForGift={itemId !== undefined} />
  );
}
