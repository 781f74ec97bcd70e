import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportedList } from '#shared/contracts/staff-management';
import { paths } from '#shared/paths';
import { useApi } from '#client/lib/api/use-api';
import { useMoment } from '#client/lib/i18n/use-moment';
import { ButtonLink } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { send } from '../api';
import { Heading } from '../parts/Heading';
import { ListState, useListName } from '../parts/ListName';
import { Panel } from '../parts/Panel';
import { deskPaths } from '../paths';
import { SuspensionButton } from './SuspensionButton';

function Reported({ list, suspensionReason, reportCount, reports }: ReportedList): ReactNode {
  const { t } = useTranslation(['staff', 'report']);
  const moment = useMoment();
  const isVisible = !list.isSuspended && list.privacy !== 'private' && list.state !== 'deleted';
  return (
    <Panel
      title={useListName()(list)}
      actions={<ListState list={list} />}
      note={reportCount > 0 ? t('abuse.reports', { count: reportCount }) : undefined}
    >
      {list.isSuspended && (
        <p className="desk-text">
          <strong>{t('record.suspended')}</strong> {suspensionReason}
        </p>
      )}
      {reports.map(({ reason, details, at }, index) => (
        <p key={index} className="desk-text">
          <span className="desk-small">
            {t(`report:reason.${reason}`)} · {moment(at)}
          </span>
          {details}
        </p>
      ))}
      {list.isOwn ? (
        <Muted>{t('list.own')}</Muted>
      ) : (
        <Cluster gap={2}>
          <SuspensionButton list={list} />
          {reportCount > 0 && (
            <ConfirmedButton
              question={{
                title: t('abuse.dismiss'),
                message: t('abuse.dismissText'),
                action: t('abuse.dismiss'),
              }}
              onConfirmed={() => send('DELETE /staff/registries/{id}/reports', { params: { id: list.id } })}
            />
          )}
          <ButtonLink variant="quiet" to={deskPaths.list(list.id)}>
            {t('abuse.record')}
          </ButtonLink>
          {isVisible && (
            <ButtonLink variant="quiet" to={paths.registry(list.id)} target="_blank">
              {t('abuse.view')}
            </ButtonLink>
          )}
        </Cluster>
      )}
    </Panel>
  );
}

export function AbusePage(): ReactNode {
  const { t } = useTranslation('staff');
  const read = useApi('GET /staff/abuse', {});
  return (
    <>
      <Heading title={t('abuse.title')} lead={t('abuse.lead')} />
      <Pending read={read} height="9rem" count={2} />
      {read.data?.items.length === 0 && <EmptyState icon={ShieldCheck} title={t('abuse.none')} />}
      {read.data?.items.map((reported) => (
        <Reported key={reported.list.id} {...reported} />
      ))}
    </>
  );
}
