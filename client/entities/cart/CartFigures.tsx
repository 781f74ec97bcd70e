import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PricedCart, PricedLine } from '#shared/contracts/cart';
import { useFormats } from '#client/lib/i18n/format';
import { Cluster, Muted } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { KindBadge } from '#client/entities/gift/KindBadge';
import styles from './CartFigures.module.css';

export function LinePrice({ line }: { line: PricedLine }): ReactNode {
  const { money } = useFormats();
  return (
    <Cluster gap={2}>
      <Money cents={line.totalCents} />
      {line.takes === 'units' && line.quantity > 1 && (
        <Muted>
          {line.quantity} × {money(line.priceCents)}
        </Muted>
      )}
      <KindBadge kind={line.kind} />
    </Cluster>
  );
}

export function CartSubtotal({ cart }: { cart: PricedCart }): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.subtotal} aria-live="polite" aria-atomic>
      {t('cart.subtotal')} <Money large cents={cart.totalCents} />
    </p>
  );
}
