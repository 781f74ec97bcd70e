import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useLocation, useNavigate } from 'react-router-dom';
import { shopPaths } from '#shared/content-paths';
import { paths } from '#shared/paths';
import { languageParameters } from '#client/lib/i18n/language';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';
import { useIsHydrated } from '#client/lib/served/served-page';
import { useActionWithAlert } from '#client/ui/confirm';
import { signOut, useAccount } from '#client/entities/account/session';
import styles from './MenuLinks.module.css';

const deadEnds: string[] = [
  paths.notFound,
  paths.emailConfirmation,
  paths.resetPassword,
  shopPaths.newsletter,
];

const onTheWayIn: string[] = [paths.login, paths.register, paths.forgotPassword];

function useAddressToReturnTo(): string {
  const { pathname, search } = useLocation();
  // The server renders one page for every query.
  const query = new URLSearchParams(useIsHydrated() ? search : '');
  if (onTheWayIn.includes(pathname)) return returnAddress(search);
  if (deadEnds.includes(pathname)) return paths.home;
  // The language is stored by now, and may be changed on the login page.
  for (const name of languageParameters) query.delete(name);
  return [pathname, query.toString()].filter(Boolean).join('?');
}

export function AccountLinks(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const account = useAccount();
  const here = useAddressToReturnTo();
  const { run } = useActionWithAlert(t('nav.signOut'));

  if (account === undefined) return null;
  return (
    <ul className={styles.links}>
      {account ? (
        <>
          {account.staffRole && (
            <li>
              <a href={paths.staff}>{t('nav.staff')}</a>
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
