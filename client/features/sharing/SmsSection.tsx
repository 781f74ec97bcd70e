import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Checkbox } from '#client/ui/Choices';
import { TextArea } from '#client/ui/Field';
import { Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { share } from './api';
import { SendForm } from './SendForm';
import styles from './Share.module.css';

export function SmsSection({ registry, text }: { registry: Registry; text: string }): ReactNode {
  const { t } = useTranslation('sharing');
  const [values, change] = useValues<{ recipients: string; consent: boolean }>({
    recipients: '',
    consent: false,
  });
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const form = useForm({
    values,
    onChange: change,
    // Only the server knows the numbering plans.
    errors: {},
    onSubmit: async (attempt) => {
      const { queued, unsubscribed } = await share(registry.id, { channel: 'sms', ...values }, attempt);
      change({ recipients: '', consent: false });
      setLeftOut(unsubscribed);
      if (queued > 0) toast(t('sent', { count: queued }));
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
        <Checkbox {...form.bind('consent')} label={t('sms.consent')} />
      </SendForm>
      <div role="status" hidden={leftOut.length === 0}>
        <Notice>{t('mail.leftOut', { addresses: leftOut.join(', ') })}</Notice>
      </div>
    </Section>
  );
}
