import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Muted, Stack } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { useCollections } from '#client/entities/collection/api';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import type { ListDestination } from '../destination';
import { CollectionDialog } from './CollectionDialog';
import styles from './Ideas.module.css';

const picturesOnCard = 3;

/** The shop's starter collections for the registry's event. Nothing when the shop has none. */
export function Collections({ destination }: { destination: ListDestination }): ReactNode {
  const { t } = useTranslation('list');
  const read = useCollections(destination.registry.type);
  const [openedId, setOpenedId] = useState<number | null>(null);
  const collections = read.data?.items;
  const opened = collections?.find(({ id }) => id === openedId);
  if (collections?.length === 0) return null;

  return (
    <Stack gap={3}>
      <div>
        <h2 className={styles.title}>{t('collection.title')}</h2>
        <Muted>{t('collection.text')}</Muted>
      </div>
      <Pending read={read} height="9rem" />
      {collections && (
        <div className={styles.collections}>
          {collections.map(({ id, name, products }) => (
            <div key={id} className={styles.collection}>
              <div className={styles.pictures}>
                {products.slice(0, picturesOnCard).map((product) => (
                  <ProductPicture key={product.id} src={product.primaryImage} />
                ))}
              </div>
              <button type="button" aria-haspopup="dialog" onClick={() => setOpenedId(id)}>
                {name} <small>{t('gifts', { count: products.length })}</small>
              </button>
            </div>
          ))}
        </div>
      )}
      {opened && (
        <CollectionDialog destination={destination} collection={opened} onClose={() => setOpenedId(null)} />
      )}
    </Stack>
  );
}
