import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { ButtonLink } from './Button';

/** For a session that has ended. It opens a new tab, so that what was typed in this one stays. */
export function LoginLink(): ReactNode {
  const { t } = useTranslation().i18n;
  const { pathname, search } = useLocation();
  return (
    <ButtonLink variant="quiet" target="_blank" to={withReturnAddress(paths.login, pathname + search)}>
      {t('errors:logInAgain')}
    </ButtonLink>
  );
}
