import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '#shared/contracts/catalog';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { Tile } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import type { Destination } from './destination';
import styles from './ProductGrid.module.css';
import { QuickAdd } from './QuickAdd';

interface Props {
  destination: Destination;
  product: Product;
  onOpen: () => void;
}

export function ProductTile({ destination, product, onOpen }: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const { registry, items, replaced } = destination;
  const isAdding = registry !== null && !replaced;
  const isQuick = registry !== null && !product.requiresOptions;
  const action = t(isAdding ? 'add' : 'shop.choose');
  return (
    <Tile className={styles.tile}>
      <ProductPicture src={product.primaryImage} />
      <div className={styles.badges}>
        {items.some((item) => item.productId === product.id) && (
          <Badge tone="success">
            <Check />
            {t('listed')}
          </Badge>
        )}
        {!product.inStock && <Badge>{t('common:gift.outOfStock')}</Badge>}
      </div>
      <div className={styles.text}>
        {product.brandName && <p>{product.brandName}</p>}
        <h3>
          {isQuick ? (
            <button type="button" className={styles.opener} aria-haspopup="dialog" onClick={onOpen}>
              {product.name}
            </button>
          ) : (
            product.name
          )}
        </h3>
      </div>
      <Money
        cents={product.priceCents}
        regularCents={product.regularPriceCents}
        isFrom={product.maxPriceCents > product.priceCents}
      />
      {isQuick ? (
        <QuickAdd destination={{ ...destination, registry }} product={product} />
      ) : (
        <Button
          variant="secondary"
          className={styles.opener}
          aria-label={`${action}: ${product.name}`}
          aria-haspopup="dialog"
          onClick={onOpen}
        >
          {isAdding && <Plus />}
          {action}
        </Button>
      )}
    </Tile>
  );
}
