import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Alert } from '#shared/contracts/staff-management';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Cluster, Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { Heading } from '../parts/Heading';
import { ListName } from '../parts/ListName';
import { Panel } from '../parts/Panel';
import { RemedyButton } from './RemedyButton';

function AlertPanel({ alert }: { alert: Alert }): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const moment = useMoment();
  const { orderId, list, balanceCents, undeliveredUnits } = alert.facts;
  const facts = { order: orderId, amount: money(Math.abs(balanceCents ?? 0)), units: undeliveredUnits ?? 0 };
  return (
    <Panel title={t(`alerts.kind.${alert.kind}.title`)} actions={<Muted>{moment(alert.raisedAt)}</Muted>}>
      {list && (
        <p>
          <ListName list={list} />
        </p>
      )}
      <p>{t(`alerts.kind.${alert.kind}.text`, facts)}</p>
      {!list?.isOwn && (
        <Cluster gap={2}>
          {alert.remedies.map((remedy) => (
            <RemedyButton key={remedy} alert={alert} remedy={remedy} />
          ))}
        </Cluster>
      )}
      <details>
        <summary>{t('alerts.message')}</summary>
        <p lang="en" className="desk-text">
          {alert.message}
        </p>
      </details>
    </Panel>
  );
}

export function AlertsPage(): ReactNode {
  const { t } = useTranslation('staff');
  const read = useApi('GET /staff/alerts', {});
  const { items = [], total = 0 } = read.data ?? {};
  return (
    <>
      <Heading
        title={t('alerts.title')}
        lead={total > items.length ? t('alerts.more', { shown: items.length, total }) : t('alerts.lead')}
      />
      <Pending read={read} height="9rem" count={2} />
      {read.data && total === 0 && <EmptyState icon={BellOff} title={t('alerts.none')} />}
      {items.map((alert) => (
        <AlertPanel key={alert.key} alert={alert} />
      ))}
    </>
  );
}
