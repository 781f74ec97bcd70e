import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { isRecord } from '#client/lib/storage';
import { Pending } from '#client/ui/Pending';
import { ListSearch } from '../lists/ListSearch';
import { Heading } from '../parts/Heading';
import { ListName } from '../parts/ListName';
import { Work } from './Work';

/** The search is in the history entry, for Back, and not in the address, which a shared browser would remember. */
export function TodayPage(): ReactNode {
  const { t } = useTranslation('staff');
  const { date } = useFormats();
  const location = useLocation();
  const navigate = useNavigate();
  const state: unknown = location.state;
  const search = isRecord(state) && typeof state.search === 'string' ? state.search : '';
  const read = useApi('GET /staff/today', {}, { refreshInterval: 120_000, revalidateOnFocus: true });
  return (
    <>
      <Heading title={t('today.title')} lead={read.data ? date(read.data.today) : '\u00A0'} />
      <div className="desk-panel">
        <ListSearch
          turn={location.key}
          search={search}
          onSearch={(search) => void navigate(location.pathname, { replace: true, state: { search } })}
          nameOf={(list) => <ListName list={list} />}
        />
      </div>
      {!search && (read.data ? <Work work={read.data} /> : <Pending read={read} height="8rem" count={2} />)}
    </>
  );
}
