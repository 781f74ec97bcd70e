import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '#shared/paths';
import { useSite, useSiteName } from '#client/lib/api/site';
import styles from './Brand.module.css';

export function Brand(): ReactNode {
  const name = useSiteName();
  const logoUrl = useSite()?.logoUrl;
  return (
    <Link to={paths.home} className={styles.brand} data-long={!logoUrl && name.length > 6}>
      {logoUrl ? (
        <img src={logoUrl} alt={name} />
      ) : (
        <>
          <Gift />
          {name}
        </>
      )}
    </Link>
  );
}
