import { KeyRound, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import { paths } from '#shared/paths';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useLastKnown } from '#client/lib/use-last-known';
import { PageHeading } from '#client/ui/Layout';
import { SideNav } from '#client/ui/SideNav';
import { useAccount } from '#client/entities/account/session';
import styles from './AccountArea.module.css';
import { DataSections } from './DataSections';
import { DetailsSection } from './DetailsSection';
import { EmailSection } from './EmailSection';
import { PasswordForm } from './PasswordForm';

export default function AccountArea(): ReactNode {
  const { t } = useTranslation(['account', 'auth', 'common']);
  const account = useLastKnown(useAccount());
  const isPasswordPage = useMatch(paths.updatePassword) !== null;
  const details = { to: paths.settings, label: t('title'), icon: UserRound, isCurrent: !isPasswordPage };
  const password = {
    to: paths.updatePassword,
    label: t('auth:changePassword'),
    icon: KeyRound,
    isCurrent: isPasswordPage,
  };
  const title = (isPasswordPage ? password : details).label;
  usePageTitle(title);

  if (!account) return null;
  return (
    <div className={styles.area}>
      <SideNav label={t('common:nav.settings')} links={[details, password]}>
        <PageHeading title={title} />
        {isPasswordPage ? (
          <PasswordForm />
        ) : (
          <>
            <DetailsSection account={account} />
            <EmailSection account={account} />
            <DataSections />
          </>
        )}
      </SideNav>
    </div>
  );
}
