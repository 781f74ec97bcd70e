import { HeartHandshake, MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { OwnerInvitation } from '#shared/contracts/owners';
import { paths } from '#shared/paths';
import { isTransient } from '#client/lib/api/api-error';
import type { LinkState } from '#client/lib/routing/link-state';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { Muted, Page, Stack } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { EmptyState, PendingPage } from '#client/ui/States';
import { toast } from '#client/ui/toast';
import { signOut, useSession } from '#client/entities/account/session';
import { acceptOwnerInvitation, useOwnerInvitation } from './api';

interface AnswerProps {
  code: string;
  invitation: OwnerInvitation;
  signedInAs: string | undefined;
}

function Answer({ code, invitation: { email }, signedInAs }: AnswerProps): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const { run, busy, error } = useAction();

  const accept = async (): Promise<void> => {
    const registryId = await acceptOwnerInvitation(code);
    void navigate(paths.ownerPage('dashboard', registryId), { replace: true });
    toast(t('join.done'));
  };

  if (!signedInAs) {
    const state: LinkState = { email };
    return (
      <Stack gap={3}>
        <Muted>{t('join.needsAccount', { email })}</Muted>
        <ButtonLink size="large" state={state} to={withReturnAddress(paths.register, pathname + search)}>
          {t('register.title')}
        </ButtonLink>
        <ButtonLink
          size="large"
          variant="secondary"
          state={state}
          to={withReturnAddress(paths.login, pathname + search)}
        >
          {t('login.submit')}
        </ButtonLink>
      </Stack>
    );
  }
  const isInvited = signedInAs === email;
  return (
    <Stack gap={3}>
      {!isInvited && <Notice tone="warning">{t('join.otherAccount', { email, signedInAs })}</Notice>}
      <ErrorNotice error={error} />
      <Button
        size="large"
        busy={busy}
        onClick={() => run(isInvited ? accept : () => signOut(() => undefined))}
      >
        {t(isInvited ? 'join.accept' : 'common:nav.signOut')}
      </Button>
    </Stack>
  );
}

export default function JoinRegistryPage(): ReactNode {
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
  return (
    <Page width="narrow">
      <EmptyState
        icon={HeartHandshake}
        heading="h1"
        title={invitation.registryName}
        text={t('join.text', { name: invitation.invitedBy })}
      >
        <Answer code={code} invitation={invitation} signedInAs={session.data.account?.email} />
      </EmptyState>
    </Page>
  );
}
