import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { shopPaths } from '#shared/content-paths';
import { IconButton } from '#client/ui/Button';
import styles from './ProductSearch.module.css';

export function ProductSearch(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const isOnResults = pathname === shopPaths.productSearch;
  const applied = (isOnResults && new URLSearchParams(search).get('search_query')) || '';
  const [draft, setDraft] = useState({ text: applied, over: applied });
  if (draft.over !== applied) setDraft({ text: applied, over: applied });
  const label = t('shell.search');
  return (
    <form
      role="search"
      aria-label={label}
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(
          `${shopPaths.productSearch}?${new URLSearchParams({ search_query: draft.text }).toString()}`,
        );
      }}
    >
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={draft.text}
        onChange={(event) => setDraft({ text: event.target.value, over: applied })}
      />
      <IconButton type="submit" icon={Search} label={label} />
    </form>
  );
}
