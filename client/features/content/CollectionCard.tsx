import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Collection } from '#shared/contracts/collections';
import { Money } from '#client/ui/Money';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './EventLanding.module.css';

const picturesShown = 3;

export function CollectionCard({ collection: { name, products } }: { collection: Collection }): ReactNode {
  const { t } = useTranslation('content');
  return (
    <li className={styles.collection}>
      <div className={styles.pictures}>
        {products.slice(0, picturesShown).map(({ id, primaryImage }) => (
          <ProductPicture key={id} src={primaryImage} />
        ))}
      </div>
      <h3>{name}</h3>
      <details>
        <summary>{t('event.collections.see', { count: products.length })}</summary>
        <ul className={styles.products}>
          {products.map((product) => (
            <li key={product.id}>
              <Link to={product.url}>{product.name}</Link>
              <Money cents={product.priceCents} />
            </li>
          ))}
        </ul>
      </details>
    </li>
  );
}
