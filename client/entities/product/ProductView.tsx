import type { ReactNode } from 'react';
import { StoreHtml } from '#client/ui/StoreHtml';
import { ProductPicture } from './ProductPicture';
import styles from './ProductView.module.css';

interface ProductViewProps {
  picture: string | null;
  /** HTML that the server has sanitised. */
  description: string | undefined;
  children: ReactNode;
}

/** A product's picture and description beside whatever can be done with it. */
export function ProductView({ picture, description, children }: ProductViewProps): ReactNode {
  return (
    <div className={styles.view}>
      <ProductPicture src={picture} />
      <div className={styles.main}>{children}</div>
      {description && <StoreHtml className={styles.description} html={description} />}
    </div>
  );
}
