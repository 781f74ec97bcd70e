import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { useForm, useValues } from '#client/lib/form/use-form';
import { TextArea } from '#client/ui/Field';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { share } from './api';
import { SendForm } from './SendForm';
import styles from './Share.module.css';

export function SmsSection({ registry, text }: { registry: Registry; text: string }): ReactNode {
  const { t } = useTranslation('sharing');
  const [values, change] = useValues({ recipients: '' });
  const form = useForm({
    values,
    onChange: change,
    // Only the server knows the numbering plans.
    errors: {},
    onSubmit: async (attempt) => {
      const reply = await share(registry.id, { channel: 'sms', ...values }, attempt);
      change({ recipients: '' });
      toast(t('sent', { count: reply.queued }));
    },
  });
  return (
    <Section title={t('sms.title')} note={t('sms.note')}>
      <p className={styles.link}>{text}</p>
      <SendForm registry={registry} form={form} action={t('sms.send')}>
        <TextArea
          {...form.bind('recipients')}
          rows={2}
          label={t('sms.recipients')}
          hint={t('sms.recipientsHint')}
        />
      </SendForm>
    </Section>
  );
}
