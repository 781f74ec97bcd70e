import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Product } from '#shared/contracts/catalog';
import type { Collection } from '#shared/contracts/collections';
import type { RegistryType } from '#shared/vocabulary';
import { Money } from '#client/ui/Money';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { EventArt } from '#client/entities/registry/art/EventArt';
import styles from './EventLanding.module.css';

const giftsShown = 4;

/** The collections' first products, then their second ones, and so on. */
function sampleOf(collections: Collection[]): Product[] {
  const inTurn = Array.from({ length: giftsShown }, (_, place) =>
    collections.flatMap(({ products }) => products[place] ?? []),
  ).flat();
  return [...new Map(inTurn.map((product) => [product.id, product])).values()].slice(0, giftsShown);
}

export function SampleList({
  type,
  collections,
}: {
  type: RegistryType;
  collections: Collection[];
}): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  return (
    <div className={styles.sample}>
      <div className={styles.cover}>
        <EventArt type={type} />
        <div>
          <p>{type === 'other' ? t('common:giftList') : t(`common:eventType.${type}`)}</p>
          <strong>{t('event.sample.name')}</strong>
        </div>
      </div>
      <ul className={styles.gifts}>
        {sampleOf(collections).map((product) => (
          <li key={product.id}>
            <Link to={product.url}>
              <ProductPicture src={product.primaryImage} />
              <h3>{product.name}</h3>
              <Money cents={product.priceCents} />
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
