import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { itemKinds, recordedForms } from '#shared/vocabulary';
import { useFormats } from '#client/lib/i18n/format';
import { oneOf } from '#client/lib/one-of';
import { Badge } from '#client/ui/Badge';
import { Cluster, Muted } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { ProductRow } from '#client/entities/product/ProductRow';
import { KindBadge } from './KindBadge';

/** Who gave it, when, and how its payment stands. */
export function GivenGift({ gift, children }: { gift: Gift; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('gifts');
  const { money, dayOf } = useFormats();
  const { kind, status, quantity, refundedCents } = gift;
  const [recorded, listed] = [oneOf(recordedForms, kind), oneOf(itemKinds, kind)];
  return (
    <ProductRow product={{ ...gift, name: gift.giverName ?? t('anonymous'), selectedOptions: [] }}>
      <p>
        {quantity > 1 && `${quantity} × `}
        {[gift.name, ...gift.selectedOptions.map(({ label }) => label)].join(' · ')}
      </p>
      <Cluster gap={2}>
        {status !== 'refunded' && (gift.orderId !== null || gift.amountCents > 0) && (
          <Money cents={gift.amountCents} />
        )}
        <Muted>{dayOf(gift.givenAt)}</Muted>
        {recorded && <Badge>{t(`direct.kind.${recorded}`)}</Badge>}
        {listed && <KindBadge kind={listed} />}
        {status === 'awaitingPayment' && <Badge>{t('awaitingPayment')}</Badge>}
        {(status === 'promised' || status === 'declared') && <Badge>{t(`direct.${status}`)}</Badge>}
        {(status === 'refunded' || refundedCents > 0) && (
          <Badge>{t('refunded', { amount: money(refundedCents) })}</Badge>
        )}
      </Cluster>
      {children}
    </ProductRow>
  );
}
