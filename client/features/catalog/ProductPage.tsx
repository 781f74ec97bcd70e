import type { ReactNode } from 'react';
import type { ContentPage } from '#shared/contracts/content';
import { Page } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { useProduct } from '#client/entities/product/api';
import { ProductView } from '#client/entities/product/ProductView';
import { ProductForm } from './ProductForm';
import { Shopping } from './Shopping';
import styles from './StorePages.module.css';

export default function ProductPage({ page }: { page: ContentPage }): ReactNode {
  const read = useProduct(page.productId);
  const { data: product } = read;
  const heading = <h1>{page.title}</h1>;
  return (
    <Page className={styles.product}>
      {product ? (
        <Shopping>
          {(destination) => <ProductForm destination={destination} product={product} heading={heading} />}
        </Shopping>
      ) : (
        <ProductView picture={page.image} description={undefined}>
          {heading}
          <Pending read={read} height="4rem" count={4} />
        </ProductView>
      )}
    </Page>
  );
}
