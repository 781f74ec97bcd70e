import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { isRecord } from '#client/lib/storage';
import { Heading } from '../parts/Heading';
import { ListName } from '../parts/ListName';
import { ListSearch } from './ListSearch';

/** The search is in the history entry, for Back, and not in the address, which a shared browser would remember. */
export function FindPage(): ReactNode {
  const { t } = useTranslation('staff');
  const location = useLocation();
  const navigate = useNavigate();
  const state: unknown = location.state;
  return (
    <>
      <Heading title={t('find.title')} />
      <div className="desk-panel">
        <ListSearch
          turn={location.key}
          search={isRecord(state) && typeof state.search === 'string' ? state.search : ''}
          onSearch={(search) => void navigate(location.pathname, { replace: true, state: { search } })}
          nameOf={(list) => <ListName list={list} />}
        />
      </div>
    </>
  );
}
