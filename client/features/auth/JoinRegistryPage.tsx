import { HeartHandshake, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { paths } from '#shared/paths';
import { isTransient } from '#client/lib/api/api-error';
import { lazyPart } from '#client/lib/routing/lazy-part';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { Page, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { EmptyState, PendingPage } from '#client/ui/States';
import { toast } from '#client/ui/toast';
import { useSession } from '#client/entities/account/session';
import { acceptOwnerInvitation, useOwnerInvitation } from './api';
import { InvitedAccount } from './InvitedAccount';

const ClaimListPage = lazyPart(() => import('./ClaimListPage'), ['wizard']);

function Accept({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  const { run, busy, error } = useAction();

  const accept = async (): Promise<void> => {
    const registryId = await acceptOwnerInvitation(code);
    void navigate(paths.ownerPage('dashboard', registryId), { replace: true });
    toast(t('join.done'));
  };
  return (
    <Stack gap={3}>
      <ErrorNotice error={error} />
      <Button size="large" busy={busy} onClick={() => run(accept)}>
        {t('join.accept')}
      </Button>
    </Stack>
  );
}

function Invitation(): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  usePageTitle(t('join.title'));
  const code = useSearchParams()[0].get('code');
  const session = useSession();
  const { data: invitation, error, mutate } = useOwnerInvitation(code);

  if (!code || (error && !isTransient(error))) {
    return (
      <Page>
        <EmptyState icon={MailX} heading="h1" title={t('linkFailed')} text={t('join.failedText')}>
          <ButtonLink to={paths.myRegistries}>{t('common:nav.myRegistries')}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  if (!invitation || !session.data) {
    const failure = error ?? session.error;
    return <PendingPage error={failure} onRetry={() => Promise.all([mutate(), session.mutate()])} />;
  }
  const signedInAs = session.data.account?.email;
  return (
    <Page width="narrow">
      <EmptyState
        icon={HeartHandshake}
        heading="h1"
        title={invitation.registryName}
        text={t('join.text', { name: invitation.invitedBy })}
      >
        {signedInAs === invitation.email ? (
          <Accept code={code} />
        ) : (
          <InvitedAccount email={invitation.email} signedInAs={signedInAs} />
        )}
      </EmptyState>
    </Page>
  );
}

/** Both mailed ways to a list share this address, which keeps the second out of every guest's table of pages. */
export default function JoinRegistryPage(): ReactNode {
  const claim = useSearchParams()[0].get('claim');
  return claim ? <ClaimListPage code={claim} /> : <Invitation />;
}
