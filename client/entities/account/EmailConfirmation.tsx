import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { useSite } from '#client/lib/api/site';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import styles from './EmailConfirmation.module.css';
import { resendConfirmation, useAccount } from './session';

/** The demo sends no mail; it keeps it on a page. */
export function DemoMailboxLink(): ReactNode {
  const { t } = useTranslation('owner');
  if (!useSite()?.isDemo) return null;
  return (
    <ButtonLink variant="quiet" to="/demo-store/mail" target="_blank">
      {t('email.demoMailbox')}
    </ButtonLink>
  );
}

export function ResendConfirmation(): ReactNode {
  const { t } = useTranslation('owner');
  const { run, busy, error } = useAction();
  const [isSent, setSent] = useState(false);
  const resend = async (): Promise<void> => {
    setSent(false);
    await resendConfirmation();
    setSent(true);
  };
  return (
    <div>
      <div className={styles.actions}>
        <Button variant="quiet" busy={busy} onClick={() => run(resend)}>
          {t('email.resend')}
        </Button>
        <DemoMailboxLink />
      </div>
      <p role="status">{isSent && t('email.resent')}</p>
      <ErrorNotice error={error} />
    </div>
  );
}

/** Nothing once the address is confirmed. */
export function UnconfirmedNotice(): ReactNode {
  const { t } = useTranslation('owner');
  const account = useAccount();
  if (!account || account.emailConfirmed) return null;
  if (account.pendingEmail)
    return (
      <Notice
        action={
          <ButtonLink variant="quiet" to={paths.settings}>
            {t('email.typeCode')}
          </ButtonLink>
        }
      >
        {t('email.awaitsCode', { email: account.pendingEmail })}
      </Notice>
    );
  return <Notice action={<ResendConfirmation />}>{t('email.unconfirmed', { email: account.email })}</Notice>;
}
