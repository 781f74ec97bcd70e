import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductQuery } from '#shared/contracts/catalog';
import { paths } from '#shared/paths';
import { Button, ButtonLink } from '#client/ui/Button';
import { Cluster } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { ShowMore } from '#client/ui/ShowMore';
import { EmptyState, ErrorState, Skeleton } from '#client/ui/States';
import type { Destination } from './destination';
import { MoneyOffer } from './MoneyOffer';
import { OutsideOffer } from './OutsideOffer';
import { ProductDialog } from './ProductDialog';
import styles from './ProductGrid.module.css';
import { ProductTile } from './ProductTile';
import { useOpenedProduct } from './use-opened-product';
import { useProductSearch } from './use-product-search';

interface Props {
  destination: Destination;
  query: ProductQuery;
  onLeaveCategory: () => void;
}

function GiftCardNotice(): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const links = (
    <Cluster gap={2}>
      <ButtonLink variant="quiet" to={paths.findRegistry}>
        {t('common:nav.findRegistry')}
      </ButtonLink>
      <ButtonLink variant="quiet" to={paths.myRegistries}>
        {t('giftCard.toMine')}
      </ButtonLink>
    </Cluster>
  );
  return <Notice action={links}>{t('giftCard.onListsOnly')}</Notice>;
}

export function ProductGrid({ destination, query, onLeaveCategory }: Props): ReactNode {
  const { t } = useTranslation('catalog');
  const { registry, items, replaced } = destination;
  const search = useProductSearch(query);
  const { error, hasMore, mutate } = search;
  const { productId, open, close } = useOpenedProduct();
  const found = search.data?.filter(({ inStock }) => inStock || !replaced);
  const foundGiftCard = search.matchesGiftCard && Boolean(query.search ?? query.category) && !replaced;
  const isFruitless = found?.length === 0 && !hasMore && !foundGiftCard;
  const products = isFruitless ? search.near : found;

  const leaveCategory = (
    <Button variant="secondary" onClick={onLeaveCategory}>
      {t('nothing.allCategories')}
    </Button>
  );
  if (error?.problem?.errors?.some(({ field }) => field === 'category')) {
    return (
      <EmptyState icon={SearchX} title={t('noCategory')}>
        {leaveCategory}
      </EmptyState>
    );
  }

  return (
    <>
      {foundGiftCard && (registry ? <MoneyOffer registry={registry} items={items} /> : <GiftCardNotice />)}
      {!products &&
        (error ? (
          <ErrorState error={error} onRetry={mutate} />
        ) : (
          <Skeleton className={styles.grid} height="21rem" count={8} />
        ))}
      {isFruitless && search.near.length > 0 && (
        <Notice action={query.category && leaveCategory}>{t('nothing.near')}</Notice>
      )}
      {isFruitless && search.near.length === 0 && (
        <EmptyState icon={SearchX} title={t('nothing.title')} text={t('nothing.text')}>
          {query.category && leaveCategory}
        </EmptyState>
      )}
      {products && products.length > 0 && (
        <ul className={styles.grid}>
          {products.map((product) => (
            <ProductTile
              key={product.id}
              destination={destination}
              product={product}
              onOpen={() => open(product.id)}
            />
          ))}
        </ul>
      )}
      {isFruitless && registry && query.search && <OutsideOffer registryId={registry.id} />}
      <ShowMore of={search} label={t('loadMore')} />
      {productId && (
        <ProductDialog
          key={productId}
          hasAddress
          destination={destination}
          productId={productId}
          preview={products?.find(({ id }) => id === productId)}
          onClose={close}
        />
      )}
    </>
  );
}
