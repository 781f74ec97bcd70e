import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { OwnOrderView } from '#shared/contracts/receiving';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { Badge } from '#client/ui/Badge';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Points } from '#client/ui/Points';
import { Section } from '#client/ui/Section';
import { RowList } from '#client/entities/product/ProductRow';

function useOwnOrders(id: string): OwnOrderView[] {
  return (
    useApi('GET /registries/{id}/completions', { params: { id } }, { refreshInterval: 30_000 }).data?.items ??
    []
  );
}

/** For an owner who has just come back from the store's checkout. */
export function OrderConfirmation({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('receiving');
  const [search] = useSearchParams();
  const order = useOwnOrders(registryId).find(({ orderId }) => String(orderId) === search.get('order'));
  if (!order || order.status === 'undone') return null;
  return <Notice>{t(`ownOrders.confirmed.${order.status}`, { number: order.orderId })}</Notice>;
}

export function OwnOrders({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('receiving');
  const { money, dayOf } = useFormats();
  const orders = useOwnOrders(registryId);
  if (orders.length === 0) return null;
  return (
    <Section title={t('ownOrders.title')}>
      <RowList>
        {orders.map(({ orderId, status, placedAt, totalCents, lines }) => (
          <li key={orderId}>
            <Stack gap={1}>
              <Cluster gap={2}>
                <strong>{t('ownOrders.order', { number: orderId })}</strong>
                <Badge tone={status === 'paid' ? 'success' : 'plain'}>
                  {t(`ownOrders.status.${status}`)}
                </Badge>
              </Cluster>
              <Muted>{`${dayOf(placedAt)} · ${money(totalCents)}`}</Muted>
              <Points points={lines.map(({ name, quantity }) => `${quantity} × ${name}`)} />
            </Stack>
          </li>
        ))}
      </RowList>
    </Section>
  );
}
