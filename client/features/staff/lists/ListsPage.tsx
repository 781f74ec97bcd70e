import { Download, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FoundLists } from '#shared/contracts/staff-lists';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { listStates, registryTypes } from '#shared/vocabulary';
import { downloadUrl } from '#client/lib/api/request';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { oneOf } from '#client/lib/one-of';
import { DownloadLink } from '#client/ui/DownloadLink';
import { SelectField, TextField } from '#client/ui/Field';
import { Pager, useTrail } from '#client/ui/Pager';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { useIsManager } from '../api';
import { Heading } from '../parts/Heading';
import { ListName } from '../parts/ListName';
import { Table } from '../parts/Table';
import { useFilter } from '../parts/use-filter';
import { dayOrNothing } from '../parts/validation';
import { useListColumns } from './list-columns';

/** Nobody filters by a thousandth of a euro, so `1.000` is a thousand. */
function centsOrNothing(typed: string): number | undefined {
  const amount = parseTypedAmount(typed);
  const cents = 'suggestedCents' in amount ? amount.suggestedCents : amount.cents;
  return cents !== null && cents < 1e9 ? cents : undefined;
}

export function ListsPage(): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const { money } = useFormats();
  const isManager = useIsManager();
  const columns = useListColumns();
  const bind = useFilter();
  const filter = {
    eventFrom: dayOrNothing(bind('eventFrom').value),
    eventTo: dayOrNothing(bind('eventTo').value),
    type: oneOf(registryTypes, bind('type').value),
    state: oneOf(listStates, bind('state').value),
    minValueCents: centsOrNothing(bind('minValue').value),
    maxValueCents: centsOrNothing(bind('maxValue').value),
  };
  const trail = useTrail();
  const read = useApi('GET /staff/registries', { query: { ...filter, cursor: trail.cursor } });
  const lists = read.data?.items;
  const valueField = (name: 'minValue' | 'maxValue'): ReactNode => {
    const field = bind(name);
    const isWrong = field.value !== '' && centsOrNothing(field.value) === undefined;
    const error = isWrong ? t('lists.notAmount') : undefined;
    return (
      <TextField {...field} label={t(`lists.${name}`)} inputMode="decimal" autoComplete="off" error={error} />
    );
  };

  return (
    <>
      <Heading title={t('lists.title')} lead={t(isManager ? 'lists.leadWithExport' : 'lists.lead')}>
        {isManager && (
          <DownloadLink variant="secondary" to={downloadUrl('GET /staff/exports/lists', { query: filter })}>
            <Download />
            {t('lists.export')}
          </DownloadLink>
        )}
      </Heading>
      <form className="desk-filters">
        <TextField {...bind('eventFrom')} type="date" label={t('lists.eventFrom')} />
        <TextField {...bind('eventTo')} type="date" label={t('lists.eventTo')} />
        <SelectField {...bind('type')} label={t('field.event')}>
          <option value="">{t('lists.any')}</option>
          {registryTypes.map((type) => (
            <option key={type} value={type}>
              {t(`common:eventType.${type}`)}
            </option>
          ))}
        </SelectField>
        <SelectField {...bind('state')} label={t('field.state')}>
          <option value="">{t('lists.any')}</option>
          {listStates.map((state) => (
            <option key={state} value={state}>
              {t(`list.${state}`)}
            </option>
          ))}
        </SelectField>
        {valueField('minValue')}
        {valueField('maxValue')}
      </form>
      <Pending read={read} height="2.5rem" count={5} />
      {lists?.length === 0 && <EmptyState icon={SearchX} title={t('lists.none')} />}
      {lists && lists.length > 0 && (
        <div className="desk-panel">
          <Table<FoundLists['items'][number]>
            label={t('lists.title')}
            rows={lists}
            keyOf={({ id }) => id}
            columns={[
              { title: t('field.list'), cell: (list) => <ListName list={list} /> },
              ...columns,
              { title: t('lists.value'), isNumeric: true, cell: (list) => money(list.valueCents) },
            ]}
          />
        </div>
      )}
      <Pager trail={trail} nextCursor={read.data?.nextCursor} />
    </>
  );
}
