import { ArrowLeft, Check, Info, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { ProductDetails } from '#shared/contracts/catalog';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { randomKey } from '#client/lib/api/random-key';
import { useApi } from '#client/lib/api/use-api';
import { type LinkState, readLinkState } from '#client/lib/routing/link-state';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Muted, Page } from '#client/ui/Layout';
import { EmptyState, PendingPage } from '#client/ui/States';
import { useSession } from '#client/entities/account/session';
import { useProduct } from '#client/entities/product/api';
import { chosenRegistry, newRegistry, RegistryChoice } from '#client/entities/registry/RegistryChoice';
import { addressOf, type Wish, wishIn } from './add-address';
import { addItem, useItemsIfAny } from './api';
import { ClosedNotice } from './ClosedNotice';
import type { Destination } from './destination';
import { ProductForm } from './ProductForm';
import styles from './StorePages.module.css';

/** The server names the store's page, so no address can send the shopper elsewhere. */
function BackToStore({ product, variant }: { product: ProductDetails; variant?: 'quiet' }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <ButtonLink variant={variant} reloadDocument to={product.storeUrl ?? product.url}>
      <ArrowLeft />
      {t('fromStore.back')}
    </ButtonLink>
  );
}

interface AddedProps {
  product: ProductDetails;
  list: Registry;
  raisedTo: number | undefined;
}

function Added({ product, list, raisedTo }: AddedProps): ReactNode {
  const { t } = useTranslation('catalog');
  const names = { name: product.name, list: list.name };
  const text = raisedTo
    ? t('fromStore.raised', { ...names, quantity: raisedTo })
    : t('fromStore.addedTo', names);
  return (
    <Page role="status">
      <EmptyState icon={Check} heading="h1" title={t('fromStore.added')} text={text}>
        <BackToStore product={product} />
        <ButtonLink variant="secondary" to={`${paths.addProducts(list.id)}?view=list`}>
          {t('fromStore.seeList')}
        </ButtonLink>
      </EmptyState>
    </Page>
  );
}

/** The attempt was spent on another list or other choices. The shopper may have lost its reply, or may want both. */
function AddedEarlier({ product }: { product: ProductDetails }): ReactNode {
  const { t } = useTranslation('catalog');
  const afresh = new URLSearchParams(useLocation().search);
  afresh.delete('attempt');
  return (
    <Page role="status">
      <EmptyState
        icon={Info}
        heading="h1"
        title={t('fromStore.earlier.title')}
        text={t('fromStore.earlier.text', { name: product.name })}
      >
        <ButtonLink to={paths.myRegistries}>{t('giftCard.toMine')}</ButtonLink>
        <ButtonLink variant="secondary" replace to={`?${afresh.toString()}`}>
          {t('fromStore.earlier.again')}
        </ButtonLink>
        <BackToStore product={product} variant="quiet" />
      </EmptyState>
    </Page>
  );
}

interface ChoosingProps {
  product: ProductDetails;
  wish: Wish;
  attempt: string;
  /** Null for a visitor who is not signed in. */
  registries: Registry[] | null;
}

function Choosing({ product, wish, attempt, registries }: ChoosingProps): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const navigate = useNavigate();
  const [chosenId, setChosenId] = useState<string>();
  const registry = chosenRegistry(registries ?? [], chosenId) ?? null;
  const items = useItemsIfAny(registry?.id);

  const take: Destination['take'] = async (_product, choice) => {
    const optionIds = product.options.map(({ id }) => id);
    const address = addressOf(choice, optionIds, attempt);
    if (!registry) {
      await navigate(address, { replace: true });
      await navigate(withReturnAddress(registries ? paths.createRegistry() : paths.login, address));
      return false;
    }
    const added: LinkState['added'] = await addItem(registry.id, choice, { key: attempt }).then(
      ({ quantity }) => ({
        registryId: registry.id,
        raisedTo: quantity === choice.quantity ? undefined : quantity,
      }),
      (error: unknown) => {
        if (isProblem(error, 'idempotency_key_reused')) return 'earlier' as const;
        throw error;
      },
    );
    await navigate(address, { replace: true, state: { added } satisfies LinkState });
    window.scrollTo(0, 0);
    return true;
  };

  const where = registries?.length ? (
    <>
      <RegistryChoice
        offersNew
        registries={registries}
        value={registry?.id ?? newRegistry}
        onChange={setChosenId}
      />
      {registry && registry.status !== 'open' && <ClosedNotice registryId={registry.id} />}
    </>
  ) : (
    <Muted>{t(registries ? 'fromStore.noList' : 'fromStore.noAccount')}</Muted>
  );
  const nextStep = t(registries ? 'common:nav.createRegistry' : 'fromStore.logIn');

  return (
    <Page className={styles.product}>
      <Cluster>
        <BackToStore product={product} variant="quiet" />
      </Cluster>
      <ProductForm
        destination={{ registry, items, take }}
        product={product}
        heading={<h1>{product.name}</h1>}
        fromStore={{ wish, where, nextStep }}
      />
    </Page>
  );
}

/**
 * Where the store's "Add to gift list" leads. The address holds the choice and, as `attempt`, its `Idempotency-Key`,
 * so both outlast a reload, Back, signing up and the wizard.
 */
export default function AddFromStorePage(): ReactNode {
  const { t } = useTranslation('catalog');
  usePageTitle(t('shop.addToRegistry'));
  const [query, setQuery] = useSearchParams();
  const { added } = readLinkState(useLocation().state);
  const wish = wishIn(query);
  const attempt = /^[\w-]{8,64}$/.exec(query.get('attempt') ?? '')?.[0];
  const product = useProduct(wish.productId);
  const session = useSession();
  const account = session.data?.account;
  const mine = useApi('GET /me/registries', account ? {} : null, { anyLanguage: true });

  useEffect(() => {
    if (!attempt) setQuery({ ...Object.fromEntries(query), attempt: randomKey() }, { replace: true });
  }, [attempt, query, setQuery]);

  if (!wish.productId || isProblem(product.error, 'product_not_found')) {
    const reason = wish.productId ? 'gone' : 'badAddress';
    return (
      <Page>
        <EmptyState
          icon={SearchX}
          heading="h1"
          title={t(`fromStore.${reason}.title`)}
          text={t(`fromStore.${reason}.text`)}
        >
          <ButtonLink to={paths.shop}>{t('list.browse')}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  const awaited = [product, session, ...(account ? [mine] : [])].find(({ data }) => !data);
  if (awaited || !product.data || !attempt)
    return <PendingPage error={awaited?.error} onRetry={() => awaited?.mutate()} />;
  if (added === 'earlier') return <AddedEarlier product={product.data} />;
  // The browser's history outlasts the session, and the list.
  const list = mine.data?.items.find(({ id }) => id === added?.registryId);
  if (list) return <Added product={product.data} list={list} raisedTo={added?.raisedTo} />;
  return (
    <Choosing product={product.data} wish={wish} attempt={attempt} registries={mine.data?.items ?? null} />
  );
}
