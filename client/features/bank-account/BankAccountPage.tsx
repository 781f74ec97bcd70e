import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BankAccounts, NewBankAccount } from '#shared/contracts/bank-account';
import type { Registry } from '#shared/contracts/registries';
import { hoursReplacementWaits as hours } from '#shared/limits';
import { inFours } from '#shared/rules/in-fours';
import { useSite } from '#client/lib/api/site';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { CodeForm } from '#client/entities/account/CodeForm';
import { useAccount } from '#client/entities/account/session';
import { AccountDialog } from './AccountDialog';
import { confirmAccount, dropAccount, proposeAccount, useBankAccounts } from './api';

function Details({ account: { iban, holder } }: { account: NewBankAccount }): ReactNode {
  return (
    <p translate="no">
      <strong>{inFours(iban)}</strong>
      <br />
      {holder}
    </p>
  );
}

function Current({ id, current }: { id: string } & Pick<BankAccounts, 'current'>): ReactNode {
  const { t } = useTranslation(['bank', 'common']);
  const { run, busy } = useActionWithAlert(t('again'));
  const give = (label: string): ReactNode => (
    <DialogButton
      variant={current ? 'secondary' : 'primary'}
      label={label}
      dialog={(close) => <AccountDialog registryId={id} title={label} onClose={close} />}
    />
  );
  if (!current)
    return (
      <Section title={t('none')}>
        <Cluster>{give(t('add'))}</Cluster>
      </Section>
    );
  const { isShown, ...account } = current;
  return (
    <Section
      title={t('current')}
      aside={<Badge tone={isShown ? 'success' : 'accent'}>{t(isShown ? 'shown' : 'hidden')}</Badge>}
    >
      <Details account={account} />
      {!isShown && <Notice tone="warning">{t('hiddenText')}</Notice>}
      <Cluster gap={2}>
        {!isShown && (
          <Button busy={busy} onClick={() => run(() => proposeAccount(id, account))}>
            {t('again')}
          </Button>
        )}
        {give(t('change'))}
        <ConfirmedButton
          variant="quiet"
          question={{
            title: t('common:areYouSure'),
            message: t('removeQuestion', { hours }),
            action: t('remove'),
            destructive: true,
          }}
          onConfirmed={() => dropAccount(id, '')}
        />
      </Cluster>
    </Section>
  );
}

export default function BankAccountPage({ registry: { id } }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['bank', 'common']);
  const moment = useMoment();
  const email = useAccount()?.email ?? '';
  const isOff = useSite()?.bankTransfers === false;
  const read = useBankAccounts(id);
  const dropping = useActionWithAlert(t('cancel'));
  if (isOff) return <Notice>{t('off')}</Notice>;
  if (!read.data) return <Pending read={read} height="10rem" />;
  const { current, replacement, unconfirmed } = read.data;
  return (
    <>
      <Muted>{t('lead')}</Muted>
      {unconfirmed && (
        <Section title={t('unconfirmed')} note={t('codeSent', { email })}>
          <Details account={unconfirmed} />
          <CodeForm
            takesFocus
            email={email}
            action={t('confirm')}
            onConfirm={(code) => confirmAccount(id, code)}
            onResend={() => proposeAccount(id, unconfirmed)}
          >
            <Button variant="quiet" onClick={() => dropping.run(() => dropAccount(id, '/unconfirmed'))}>
              {t('common:action.cancel')}
            </Button>
          </CodeForm>
        </Section>
      )}
      {replacement && (
        <Section title={t('replacement')} note={t('replacementText', { time: moment(replacement.showsAt) })}>
          <Details account={replacement} />
          <Cluster>
            <Button
              variant="caution"
              busy={dropping.busy}
              onClick={() => dropping.run(() => dropAccount(id, '/replacement'))}
            >
              {t('cancel')}
            </Button>
          </Cluster>
        </Section>
      )}
      {(current ?? !(unconfirmed ?? replacement)) && <Current id={id} current={current} />}
    </>
  );
}
