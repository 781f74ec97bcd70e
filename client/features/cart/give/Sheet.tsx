import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GuestPromise } from '#shared/contracts/direct-gifts';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Stack } from '#client/ui/Layout';
import styles from './Give.module.css';

interface SheetProps extends Pick<GuestPromise, 'list'> {
  title: string;
  children: ReactNode;
}

/** One task, laid over the list's own colour. */
export function Sheet({ list, title, children }: SheetProps): ReactNode {
  const { t } = useTranslation('cart');
  usePageTitle(list ? `${title} · ${list.name}` : title);
  return (
    <div className={styles.band} data-event={list?.type} data-theme={list?.theme}>
      <Stack className={styles.sheet}>
        <div className={styles.top}>
          <div>
            {list && <p className={styles.list}>{list.name}</p>}
            <h1>{title}</h1>
          </div>
          {list && (
            <ButtonLink variant="quiet" className={styles.close} to={list.path} aria-label={t('backToList')}>
              <X />
            </ButtonLink>
          )}
        </div>
        {children}
      </Stack>
    </div>
  );
}
