import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { staffActions } from '#shared/vocabulary';
import { useApi } from '#client/lib/api/use-api';
import { useFieldErrorText } from '#client/lib/i18n/error-texts';
import { useMoment } from '#client/lib/i18n/use-moment';
import { oneOf } from '#client/lib/one-of';
import { SelectField, TextField } from '#client/ui/Field';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { Heading } from '../parts/Heading';
import { Pager, useTrail } from '#client/ui/Pager';
import { Table } from '../parts/Table';
import { useFilter } from '../parts/use-filter';
import { dayOrNothing, parseNumber } from '../parts/validation';
import { deskPaths } from '../paths';
import { HistoryDetail } from './HistoryDetail';

export function HistoryPage(): ReactNode {
  const { t } = useTranslation('staff');
  const moment = useMoment();
  const fieldErrorText = useFieldErrorText();
  const bind = useFilter();
  const members = useApi('GET /staff/members', {}).data?.items ?? [];
  const trail = useTrail();
  const query = {
    cursor: trail.cursor,
    staffId: bind('staffId').value || undefined,
    action: oneOf(staffActions, bind('action').value),
    listNumber: parseNumber(bind('listNumber').value),
    from: dayOrNothing(bind('from').value),
    to: dayOrNothing(bind('to').value),
  };
  const read = useApi('GET /staff/history', { query });
  const entries = read.data?.items;
  const isNumberWrong = bind('listNumber').value !== '' && !query.listNumber;

  return (
    <>
      <Heading title={t('history.title')} lead={t('history.lead')} />
      <form className="desk-filters">
        <SelectField {...bind('staffId')} label={t('history.who')}>
          <option value="">{t('history.anyone')}</option>
          {members.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField {...bind('action')} label={t('history.what')}>
          <option value="">{t('history.anything')}</option>
          {staffActions.map((action) => (
            <option key={action} value={action}>
              {t(`history.action.${action}`)}
            </option>
          ))}
        </SelectField>
        <TextField
          {...bind('listNumber')}
          label={t('history.listNumber')}
          inputMode="numeric"
          autoComplete="off"
          error={isNumberWrong ? fieldErrorText({ code: 'invalid' }) : undefined}
        />
        <TextField {...bind('from')} type="date" label={t('history.from')} />
        <TextField {...bind('to')} type="date" label={t('history.to')} />
      </form>
      <Pending read={read} height="2.5rem" count={5} />
      {entries?.length === 0 && <EmptyState icon={History} title={t('history.none')} />}
      {entries && entries.length > 0 && (
        <div className="desk-panel">
          <Table
            label={t('history.title')}
            rows={entries}
            keyOf={({ id }) => id}
            columns={[
              { title: t('history.what'), cell: ({ action }) => t(`history.action.${action}`) },
              { title: t('field.time'), cell: ({ at }) => moment(at) },
              {
                title: t('history.who'),
                cell: ({ staffName, action }) =>
                  staffName ?? t(action.startsWith('consent') ? 'history.owner' : 'history.command'),
              },
              {
                title: t('field.list'),
                cell: ({ registryId, listNumber }) =>
                  registryId && listNumber && <Link to={deskPaths.list(registryId)}>{listNumber}</Link>,
              },
              {
                title: t('history.detail'),
                cell: ({ detail, parts }) => detail && <HistoryDetail parts={parts} />,
              },
            ]}
          />
        </div>
      )}
      <Pager trail={trail} nextCursor={read.data?.nextCursor} />
    </>
  );
}
