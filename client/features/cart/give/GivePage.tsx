import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { Giving } from '#shared/contracts/giving';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useApi } from '#client/lib/api/use-api';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useServedForm } from '#client/lib/served/use-served-form';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { Notice } from '#client/ui/Notice';
import { PendingPage } from '#client/ui/States';
import { StoreHtml } from '#client/ui/StoreHtml';
import { Funding } from '#client/entities/gift/Funding';
import { OwnerNote } from '#client/entities/gift/OwnerMarks';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { SelectedOptions } from '#client/entities/product/ProductRow';
import { useRegistry } from '#client/entities/registry/api';
import styles from './Give.module.css';
import { GiveForm } from './GiveForm';

interface SheetProps {
  registry: Registry;
  giving: Giving;
  idOrSlug: string;
  isForGift: boolean;
}

function Gift({ gift }: { gift: Item }): ReactNode {
  return (
    <div className={styles.gift}>
      <ProductPicture src={gift.primaryImage} className={styles.picture} />
      <Stack gap={1}>
        <SelectedOptions options={gift.selectedOptions} />
        {gift.takes === 'units' ? <Money cents={gift.priceCents} large /> : <Funding item={gift} />}
        <OwnerNote item={gift} />
      </Stack>
    </div>
  );
}

function CannotGive({ registry, giving, idOrSlug, isForGift }: SheetProps): ReactNode {
  const { t } = useTranslation(['give', 'cart']);
  const { wishes } = useServedForm().values;
  const availability = giving.gift?.availability ?? (isForGift ? 'gone' : 'noMoney');
  const reason = registry.status === 'closed' ? 'closed' : availability;
  return (
    <>
      <Notice tone="warning">{reason !== 'open' && t(`cannot.${reason}`)}</Notice>
      {wishes && <p className={styles.kept}>{t('kept', { wishes })}</p>}
      <Cluster gap={2} className={styles.ways}>
        <ButtonLink to={paths.registry(idOrSlug)}>{t('cart:backToList')}</ButtonLink>
        {giving.purposes.length > 0 && (
          <ButtonLink variant="secondary" reloadDocument to={paths.give(idOrSlug)}>
            {t('title')}
          </ButtonLink>
        )}
      </Cluster>
    </>
  );
}

function Sheet(props: SheetProps): ReactNode {
  const { registry, giving, idOrSlug, isForGift } = props;
  const { t } = useTranslation(['give', 'cart']);
  const { gift, purposes, description } = giving;
  const canGive = isForGift ? gift?.availability === 'open' : purposes.length > 0;
  const onlyFund = !isForGift && purposes.length === 1 ? purposes[0]?.name : null;
  const title = gift?.name ?? t(isForGift ? 'cart:formerGift' : 'title');
  usePageTitle(`${title} · ${registry.name}`);

  return (
    <div className={styles.band} data-event={registry.type} data-theme={registry.theme}>
      <Stack className={styles.sheet}>
        <div className={styles.top}>
          <div>
            <p className={styles.list}>{registry.name}</p>
            <h1>{title}</h1>
          </div>
          <ButtonLink
            variant="quiet"
            className={styles.close}
            to={paths.registry(idOrSlug)}
            aria-label={t('cart:backToList')}
          >
            <X />
          </ButtonLink>
        </div>
        {gift && <Gift gift={gift} />}
        {canGive && giving.amounts && (
          <Muted>
            {onlyFund && `${t('purpose.only', { name: onlyFund })} `}
            {t('receives')}
          </Muted>
        )}
        {canGive ? <GiveForm registry={registry} giving={giving} /> : <CannotGive {...props} />}
        {description && <StoreHtml className={styles.description} html={description} />}
      </Stack>
    </div>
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
    <Sheet registry={list.data} giving={read.data} idOrSlug={idOrSlug} isForGift={itemId !== undefined} />
  );
}
