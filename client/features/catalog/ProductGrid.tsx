import { Check, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product, ProductQuery } from '#shared/contracts/catalog';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { Money } from '#client/ui/Money';
import { ErrorNotice } from '#client/ui/Notice';
import { EmptyState, ErrorState, Skeleton } from '#client/ui/States';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import type { Destination } from './destination';
import { ProductDialog } from './ProductDialog';
import styles from './ProductGrid.module.css';
import { useOpenedProduct } from './use-opened-product';
import { useProductSearch } from './use-product-search';

function ProductTile({
  product,
  isListed,
  isForList,
  onOpen,
}: {
  product: Product;
  isListed: boolean;
  isForList: boolean;
  onOpen: () => void;
}): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const action = t(isForList ? 'add' : 'shop.choose');
  return (
    <li className={styles.tile}>
      <ProductPicture src={product.primaryImage} />
      <div className={styles.badges}>
        {isListed && (
          <Badge tone="success">
            <Check />
            {t('listed')}
          </Badge>
        )}
        {!product.inStock && <Badge>{t('common:gift.outOfStock')}</Badge>}
      </div>
      <div className={styles.text}>
        {product.brandName && <p>{product.brandName}</p>}
        <h3>{product.name}</h3>
      </div>
      <Money
        cents={product.priceCents}
        regularCents={product.regularPriceCents}
        isFrom={product.maxPriceCents > product.priceCents}
      />
      <Button
        variant="secondary"
        aria-label={`${action}: ${product.name}`}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        {isForList && <Plus />}
        {action}
      </Button>
    </li>
  );
}

export function ProductGrid({
  destination,
  query,
}: {
  destination: Destination;
  query: ProductQuery;
}): ReactNode {
  const { t } = useTranslation('catalog');
  const { products, error, hasMore, isLoadingMore, loadMore, retry } = useProductSearch(query);
  const { productId, open, close } = useOpenedProduct();
  const listedIds = new Set(destination.items.map((item) => item.productId));

  return (
    <>
      {!products &&
        (error ? (
          <ErrorState error={error} onRetry={retry} />
        ) : (
          <Skeleton className={styles.grid} height="21rem" count={8} />
        ))}
      {products?.length === 0 && !hasMore && (
        <EmptyState icon={SearchX} title={t('nothing.title')} text={t('nothing.text')} />
      )}
      {products && products.length > 0 && (
        <ul className={styles.grid}>
          {products.map((product) => (
            <ProductTile
              key={product.id}
              product={product}
              isListed={listedIds.has(product.id)}
              isForList={destination.registry !== null}
              onOpen={() => open(product.id)}
            />
          ))}
        </ul>
      )}
      {products && <ErrorNotice error={error} />}
      {hasMore && (
        <Button
          variant="secondary"
          size="large"
          className={styles.more}
          busy={isLoadingMore}
          onClick={loadMore}
        >
          {t('loadMore')}
        </Button>
      )}
      {productId && (
        <ProductDialog
          key={productId}
          destination={destination}
          productId={productId}
          preview={products?.find(({ id }) => id === productId)}
          onClose={close}
        />
      )}
    </>
  );
}
