import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { RegistryQuery } from '#shared/contracts/search';
import { paths } from '#shared/paths';
import { useHasPage } from '#client/lib/api/site';
import { Button } from '#client/ui/Button';
import { Card, Cluster, Stack } from '#client/ui/Layout';
import styles from './FindRegistry.module.css';

const tips = ['fullNames', 'noNicknames', 'hidden', 'invitation'] as const;

interface Props {
  query: RegistryQuery;
  onWiden: () => void;
  /** The near matches, if there are any. */
  children: ReactNode;
}

export function NothingFound({ query, onWiden, children }: Props): ReactNode {
  const { t } = useTranslation('search');
  const hasPage = useHasPage();
  const { name, ...filters } = query;
  return (
    <Card>
      <Stack>
        <div role="status">
          <h2>{t('nothing.title', { name })}</h2>
        </div>
        {children && <p>{t('nothing.near')}</p>}
        {children}
        {Object.values(filters).some(Boolean) && (
          <Cluster>
            <Button variant="secondary" onClick={onWiden}>
              {t('nothing.widen')}
            </Button>
          </Cluster>
        )}
        <ul className={styles.tips}>
          {tips.map((tip) => (
            <li key={tip}>{t(`nothing.${tip}`)}</li>
          ))}
          {hasPage(paths.contact) && (
            <li>
              {t('nothing.stuck')} <Link to={paths.contact}>{t('nothing.contact')}</Link>
            </li>
          )}
        </ul>
      </Stack>
    </Card>
  );
}
