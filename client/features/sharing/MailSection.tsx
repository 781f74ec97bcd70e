import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import type { FieldIssue } from '#shared/error-codes';
import { limits, maxShareRecipients } from '#shared/limits';
import { parseRecipients } from '#shared/rules/recipients';
import { checkLength, tidyLine, tidyParagraphs } from '#shared/rules/text';
import { useForm } from '#client/lib/form/use-form';
import { TextArea, TextField } from '#client/ui/Field';
import { Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { share } from './api';
import { RecipientsField } from './RecipientsField';
import { SendForm } from './SendForm';

type MailValues = Record<'recipients' | 'subject' | 'message', string>;

/** An empty box is the server's to refuse, or it would turn red after every send. */
function validateRecipients(count: number, mistakes: string[]): FieldIssue | null {
  if (mistakes.length > 0) return { code: 'invalid_email' };
  return count > maxShareRecipients ? { code: 'too_big', limit: maxShareRecipients } : null;
}

export function MailSection({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('sharing');
  // The ready words follow the language until they are typed over.
  const [typed, setTyped] = useState<Partial<MailValues>>({});
  const [added, setAdded] = useState<string[]>([]);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const change = (changes: Partial<MailValues>): void => setTyped((current) => ({ ...current, ...changes }));
  const values = {
    recipients: '',
    subject: t('subject', { name: registry.name }),
    message: t('mail.readyMessage'),
    ...typed,
  };

  const { addresses, rejected } = parseRecipients(values.recipients);
  const recipients = [...new Set([...added, ...addresses])];
  const hasNoAddress = addresses.length + rejected.length === 0 && /[\p{L}\p{N}]/u.test(values.recipients);
  const mistakes = hasNoAddress ? [tidyLine(values.recipients)] : rejected;

  const form = useForm<MailValues>({
    values,
    onChange: change,
    errors: {
      recipients: validateRecipients(recipients.length, mistakes),
      subject: checkLength(tidyLine(values.subject), limits.subject),
      message: checkLength(tidyParagraphs(values.message), limits.mailText),
    },
    onSubmit: async (attempt) => {
      const { queued, unsubscribed } = await share(registry.id, { ...values, recipients }, attempt);
      setAdded([]);
      change({ recipients: '' });
      setLeftOut(unsubscribed);
      if (queued > 0) toast(t('sent', { count: queued }));
    },
  });

  const box = form.bind('recipients');
  const explain = (message: string): string => {
    if (mistakes.length > 0) return `${message}: ${mistakes.join(', ')}`;
    return recipients.length > maxShareRecipients
      ? t('mail.tooMany', { limit: maxShareRecipients })
      : message;
  };

  return (
    <Section title={t('mail.title')} note={t('mail.note')}>
      <SendForm
        registry={registry}
        form={form}
        action={recipients.length > 0 ? t('sendTo', { count: recipients.length }) : t('send')}
      >
        <RecipientsField
          {...box}
          error={box.error && explain(box.error)}
          added={added}
          onRemove={(address) => setAdded(added.filter((other) => other !== address))}
          onAdd={() => {
            setAdded(recipients);
            box.onChange(mistakes.join('; '));
            if (mistakes.length > 0) box.onBlur?.();
          }}
        />
        <TextField {...form.bind('subject')} label={t('mail.subject')} counterMax={limits.subject.max} />
        <TextArea {...form.bind('message')} rows={4} label={t('mail.message')} />
      </SendForm>
      <div role="status" hidden={leftOut.length === 0}>
        <Notice>{t('mail.leftOut', { addresses: leftOut.join(', ') })}</Notice>
      </div>
    </Section>
  );
}
