import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Product } from '#shared/contracts/catalog';
import { Container } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './HomePage.module.css';

export function FeaturedProducts({ products }: { products: Product[] }): ReactNode {
  const { t } = useTranslation('home');
  if (products.length === 0) return null;
  return (
    <Container className={styles.section}>
      <h2>{t('featured.title')}</h2>
      <ul className={styles.products}>
        {products.map(({ id, url, name, primaryImage, priceCents, maxPriceCents }) => (
          <li key={id}>
            <Link to={url}>
              <ProductPicture src={primaryImage} />
              {name}
              <span>
                {maxPriceCents > priceCents && `${t('featured.from')} `}
                <Money cents={priceCents} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Container>
  );
}
