import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { StaffSession } from '#shared/contracts/staff-access';
import { paths } from '#shared/paths';
import { useApi } from '#client/lib/api/use-api';
import { ButtonLink } from '#client/ui/Button';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { revalidateSession, useSession } from '#client/entities/account/session';
import { CodeStep } from './CodeStep';
import { FirstManagerStep } from './FirstManagerStep';
import { LoginStep } from './LoginStep';
import { RecoveryCodes } from './RecoveryCodes';

const checkEveryMs = 60_000;

/** Asks again the moment that the session ends, and at least once a minute in case the role has gone. */
function untilNextCheck(session: StaffSession | undefined): number {
  const left = session?.expiresAt ? Date.parse(session.expiresAt) - Date.now() : checkEveryMs;
  return Math.min(checkEveryMs, Math.max(1000, left));
}

/** What stands between the visitor and the desk, or null when nothing does. */
export function useEntryStep(wasIn: boolean): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const { section, id: token } = useParams();
  const signIn = useSession();
  const account = signIn.data?.account;
  const staff = useApi('GET /me/staff-session', account?.staffRole ? {} : null, {
    anyLanguage: true,
    refreshInterval: untilNextCheck,
    onSuccess: ({ role }) => void (role !== account?.staffRole && revalidateSession()),
    onError: () => void revalidateSession(),
  });
  const [recovery, setRecovery] = useState<{ accountId: string; codes: string[] } | null>(null);

  if (account === undefined) return <Pending read={signIn} height="12rem" />;
  if (section === 'setup' && token) return <FirstManagerStep token={token} />;
  if (account === null) return <LoginStep />;
  if (!account.staffRole || staff.data?.role === null)
    return (
      <EmptyState
        icon={Lock}
        heading="h1"
        title={t('entry.noRole')}
        text={t('entry.noRoleText', { email: account.email })}
      >
        <ButtonLink reloadDocument to={paths.home}>
          {t('common:action.goHome')}
        </ButtonLink>
      </EmptyState>
    );
  if (recovery?.accountId === account.id)
    return <RecoveryCodes codes={recovery.codes} onKept={() => setRecovery(null)} />;
  if (!staff.data) return <Pending read={staff} height="12rem" />;
  if (staff.data.next)
    return (
      <CodeStep
        isEnrolling={staff.data.next === 'enrol'}
        hasRunOut={wasIn}
        onPassed={async (codes) => {
          if (codes.length > 0) setRecovery({ accountId: account.id, codes });
          await staff.mutate();
        }}
      />
    );
  return null;
}
