import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '#shared/contracts/catalog';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { Money } from '#client/ui/Money';
import { KindBadge } from '#client/entities/gift/KindBadge';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './Ideas.module.css';

interface Props {
  product: Product;
  isListed: boolean;
  isGroup: boolean;
  isTicked: boolean;
  onTick: (isTicked: boolean) => void;
  onChoose: () => void;
}

export function CollectionRow({ product, isListed, isGroup, isTicked, onTick, onChoose }: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'list', 'common']);
  const { name, priceCents, requiresOptions } = product;
  return (
    <li className={styles.row}>
      <ProductPicture src={product.primaryImage} />
      <div className={styles.words}>
        <p>{name}</p>
        <Money cents={priceCents} isFrom={product.maxPriceCents > priceCents} />
        {isGroup && !isListed && <KindBadge kind="group" />}
        {!product.inStock && <Badge>{t('common:gift.outOfStock')}</Badge>}
      </div>
      {isListed && (
        <Badge tone="success">
          <Check />
          {t('listed')}
        </Badge>
      )}
      {!isListed && requiresOptions && (
        <Button
          variant="quiet"
          aria-haspopup="dialog"
          aria-label={`${t('list:collection.options')}: ${name}`}
          onClick={onChoose}
        >
          {t('list:collection.options')}
        </Button>
      )}
      {!isListed && !requiresOptions && (
        <label className={styles.tick}>
          <input type="checkbox" checked={isTicked} onChange={(event) => onTick(event.target.checked)} />
          <span className="visually-hidden">{name}</span>
        </label>
      )}
    </li>
  );
}
