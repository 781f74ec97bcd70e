import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '#shared/paths';
import { useSiteName } from '../../lib/api/site';
import styles from './Shell.module.css';

export function Brand(): ReactNode {
  return (
    <Link to={paths.home} className={styles.brand}>
      <Gift />
      {useSiteName()}
    </Link>
  );
}
