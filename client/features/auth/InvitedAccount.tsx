import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import type { LinkState } from '#client/lib/routing/link-state';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { signOut } from '#client/entities/account/session';

/** Leads the reader of a mailed link to an account with the address that was mailed, and back. */
export function InvitedAccount({
  email,
  signedInAs,
}: {
  email: string;
  signedInAs: string | undefined;
}): ReactNode {
  const { t } = useTranslation(['auth', 'common']);
  const { pathname, search } = useLocation();
  const { run, busy, error } = useAction();
  const state: LinkState = { email };
  if (signedInAs)
    return (
      <Stack gap={3}>
        <Notice tone="warning">{t('join.otherAccount', { email, signedInAs })}</Notice>
        <ErrorNotice error={error} />
        <Button size="large" busy={busy} onClick={() => run(() => signOut(() => undefined))}>
          {t('common:nav.signOut')}
        </Button>
      </Stack>
    );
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
