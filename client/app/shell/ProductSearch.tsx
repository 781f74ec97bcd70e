import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { shopPaths } from '#shared/content-paths';
import { IconButton } from '#client/ui/Button';
import styles from './Shell.module.css';

export function ProductSearch(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const label = t('shell.search');
  return (
    <form
      role="search"
      aria-label={label}
      className={styles.search}
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(
          `${shopPaths.productSearch}?${new URLSearchParams({ search_query: typed }).toString()}`,
        );
        setTyped('');
      }}
    >
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <IconButton type="submit" icon={Search} label={label} />
    </form>
  );
}
