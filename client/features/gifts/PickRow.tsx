import type { ReactNode } from 'react';
import type { SelectedOption } from '#shared/contracts/items';
import { Checkbox } from '#client/ui/Choices';
import { Stepper } from '#client/ui/Stepper';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import styles from './PickRow.module.css';

interface Props {
  product: { name: string; primaryImage: string | null; selectedOptions: SelectedOption[] };
  hint?: string | null;
  /** 0 is unticked. Ticking takes all that there is. */
  quantity: number;
  max: number;
  onChange: (quantity: number) => void;
}

export function PickRow({ product, hint, quantity, max, onChange }: Props): ReactNode {
  const label = [product.name, ...product.selectedOptions.map((option) => option.label)].join(' · ');
  return (
    <li className={styles.row}>
      <ProductPicture src={product.primaryImage} className={styles.picture} />
      <div className={styles.tick}>
        <Checkbox
          name="picked"
          label={label}
          hint={hint ?? undefined}
          value={quantity > 0}
          onChange={(isTicked) => onChange(isTicked ? max : 0)}
        />
      </div>
      {quantity > 0 && Math.max(max, quantity) > 1 && (
        <div className={styles.quantity}>
          <Stepper label={label} value={quantity} max={max} onChange={onChange} />
        </div>
      )}
    </li>
  );
}

export function PickList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}
