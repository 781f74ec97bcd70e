import type { ReactNode } from 'react';
import type { SelectedOption } from '#shared/contracts/items';
import { Muted } from '#client/ui/Layout';
import { ProductPicture } from './ProductPicture';
import styles from './ProductRow.module.css';

export function SelectedOptions({ options }: { options: SelectedOption[] }): ReactNode {
  if (options.length === 0) return null;
  return (
    <Muted className={styles.options}>
      {options.map(({ name, label }) => `${name}: ${label}`).join(' · ')}
    </Muted>
  );
}

interface ProductRowProps {
  product: { name: string; primaryImage: string | null; selectedOptions: SelectedOption[] };
  /** Under the name: price, kind, progress. */
  children?: ReactNode;
  /** Beside the row, or under it where there is no room. */
  controls?: ReactNode;
}

/** One line of a cart or a list. */
export function ProductRow({ product, children, controls }: ProductRowProps): ReactNode {
  return (
    <div className={styles.row}>
      <div className={styles.product}>
        <ProductPicture src={product.primaryImage} className={styles.picture} />
        <div className={styles.text}>
          <p className={styles.name}>{product.name}</p>
          <SelectedOptions options={product.selectedOptions} />
          {children}
        </div>
      </div>
      {controls && <div className={styles.controls}>{controls}</div>}
    </div>
  );
}

/** Takes `<li>` children and rules a line between them. */
export function RowList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}
