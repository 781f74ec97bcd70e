import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useLocation, useNavigate } from 'react-router-dom';
import { shopPaths } from '#shared/content-paths';
import { paths } from '#shared/paths';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { useAction } from '#client/lib/use-action';
import { showAlert } from '#client/ui/confirm';
import { signOut, useAccount } from '#client/entities/account/session';
import styles from './Shell.module.css';

const deadEnds: string[] = [
  paths.notFound,
  paths.emailConfirmation,
  paths.forgotPassword,
  paths.resetPassword,
  shopPaths.newsletter,
];

function useAddressToReturnTo(): string {
  const { pathname, search } = useLocation();
  if (pathname === paths.login || pathname === paths.register) return returnAddress(search);
  if (pathname === paths.joinRegistry) return pathname + search;
  return deadEnds.includes(pathname) ? paths.home : pathname;
}

export function AccountLinks(): ReactNode {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const account = useAccount();
  const here = useAddressToReturnTo();
  const { run } = useAction((error) => showAlert({ title: t('nav.signOut'), message: errorText(error) }));

  if (account === undefined) return null;
  return (
    <ul className={styles.links}>
      {account ? (
        <>
          {account.staffRole && (
            <li>
              <NavLink to={paths.staff}>{t('nav.staff')}</NavLink>
            </li>
          )}
          <li>
            <NavLink to={paths.settings}>{t('nav.settings')}</NavLink>
          </li>
          <li>
            <button type="button" onClick={() => run(() => signOut(() => void navigate(paths.home)))}>
              {t('nav.signOut')}
            </button>
          </li>
        </>
      ) : (
        <>
          <li>
            <NavLink to={withReturnAddress(paths.login, here)}>{t('nav.logIn')}</NavLink>
          </li>
          <li>
            <NavLink to={withReturnAddress(paths.register, here)}>{t('nav.signUp')}</NavLink>
          </li>
        </>
      )}
    </ul>
  );
}
