import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Owners } from '#shared/contracts/owners';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { EmailField } from '#client/ui/EmailField';
import { Cluster } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { SimpleForm } from '#client/ui/SimpleForm';
import { toast } from '#client/ui/toast';
import { DemoMailboxLink } from '#client/entities/account/EmailConfirmation';
import { validateEmail } from '#client/entities/account/validation';
import { inviteOwner, withdrawInvitation } from './owners-api';

function InviteForm({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('settings');
  const [values, onChange] = useValues({ email: '' });
  const form = useForm({
    values,
    onChange,
    errors: { email: validateEmail(values.email) },
    onSubmit: async () => {
      await inviteOwner(registryId, values.email);
      toast(t('invite.sent'));
    },
  });
  return (
    <SimpleForm form={form} action={t('invite.send')}>
      <EmailField {...form.bind('email')} label={t('invite.email')} autoComplete="off" />
    </SimpleForm>
  );
}

export function InvitationSection({
  registryId,
  invitation,
}: { registryId: string } & Pick<Owners, 'invitation'>): ReactNode {
  const { t } = useTranslation(['settings', 'common']);
  const { dayOf } = useFormats();
  if (!invitation) {
    return (
      <Section title={t('invite.title')} note={t('invite.note')}>
        <InviteForm registryId={registryId} />
      </Section>
    );
  }
  return (
    <Section
      title={t('invite.waitingTitle')}
      note={t('invite.waiting', { email: invitation.email, date: dayOf(invitation.expiresAt) })}
    >
      <Cluster>
        <ConfirmedButton
          onConfirmed={() => withdrawInvitation(registryId)}
          question={{
            title: t('common:areYouSure'),
            message: t('invite.withdrawText'),
            action: t('invite.withdraw'),
          }}
        />
        <DemoMailboxLink />
      </Cluster>
    </Section>
  );
}
