import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { share } from '../../../lib/api/sharing';
import { useForm, useValues } from '../../../lib/use-form';
import { TextArea } from '../../../ui/Field';
import { Section } from '../../../ui/Section';
import { toast } from '../../../ui/toast';
import { SendForm } from './SendForm';
import styles from './Share.module.css';

export function SmsSection({ registry, text }: { registry: Registry; text: string }): ReactNode {
  const { t } = useTranslation('sharing');
  const [values, change] = useValues({ recipients: '' });
  const form = useForm({
    values,
    onChange: change,
    // Only the server knows the numbering plans.
    faults: {},
    onSubmit: async () => {
      const { queued } = await share(registry.id, { channel: 'sms', ...values });
      change({ recipients: '' });
      toast(t('sent', { count: queued }));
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
