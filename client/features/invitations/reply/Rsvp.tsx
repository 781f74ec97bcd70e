import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PersonalInvitation } from '#shared/contracts/invitations';
import { limits } from '#shared/limits';
import { checkLength, tidyParagraphs } from '#shared/rules/text';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Button } from '#client/ui/Button';
import { RadioGroup } from '#client/ui/Choices';
import { SelectField, TextArea } from '#client/ui/Field';
import { Section } from '#client/ui/Section';
import { SimpleForm } from '#client/ui/SimpleForm';
import { answerInvitation } from '../api/invitations';
import styles from './Rsvp.module.css';

interface RsvpProps {
  token: string;
  invitation: PersonalInvitation;
}

function RsvpForm({ token, invitation, onSent }: RsvpProps & { onSent: () => void }): ReactNode {
  const { t } = useTranslation('reply');
  const { rsvp, partySize: invited } = invitation;
  const context = invited > 1 ? 'party' : undefined;
  const [values, change] = useValues({
    attending: rsvp ? String(rsvp.attending) : '',
    // The hosts may have made the party smaller since the last answer.
    partySize: String(rsvp?.attending ? Math.min(rsvp.partySize, invited) : invited),
    note: rsvp?.note ?? '',
  });
  const attending = values.attending === 'true';
  const form = useForm({
    values,
    onChange: change,
    errorContexts: { attending: 'choice' },
    errors: {
      attending: values.attending ? null : { code: 'required' },
      note: checkLength(tidyParagraphs(values.note), limits.wishes),
    },
    onSubmit: async () => {
      await answerInvitation(token, { attending, partySize: Number(values.partySize), note: values.note });
      onSent();
    },
  });

  return (
    <SimpleForm form={form} action={t('send')}>
      <RadioGroup
        {...form.bind('attending')}
        legend={t('question')}
        choices={[
          { value: 'true', label: t('yes', { context }) },
          { value: 'false', label: t('no', { context }) },
        ]}
      />
      {attending && invited > 1 && (
        <SelectField {...form.bind('partySize')} label={t('partySize')}>
          {Array.from({ length: invited }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </SelectField>
      )}
      <TextArea {...form.bind('note')} optional label={t('note')} counterMax={limits.wishes.max} />
    </SimpleForm>
  );
}

export function Rsvp({ token, invitation }: RsvpProps): ReactNode {
  const { t } = useTranslation('reply');
  const [stage, setStage] = useState<'opened' | 'changing' | 'sent'>('opened');
  const shown = useRef<HTMLDivElement>(null);
  // The form and the answer replace each other, with the button that had the focus.
  useEffect(() => {
    if (stage !== 'opened') shown.current?.focus();
  }, [stage]);
  const { rsvp, guestName, partySize } = invitation;
  return (
    <Section title={guestName} note={t('invited', { count: partySize })}>
      {rsvp && stage !== 'changing' ? (
        <>
          <div ref={shown} tabIndex={-1} className={styles.answer}>
            {stage === 'sent' && <p>{t('thanks')}</p>}
            <strong>{rsvp.attending ? t('coming', { count: rsvp.partySize }) : t('declined')}</strong>
            {rsvp.note && <p>{rsvp.note}</p>}
          </div>
          <Button variant="quiet" onClick={() => setStage('changing')}>
            {t('change')}
          </Button>
        </>
      ) : (
        <div ref={shown} tabIndex={-1}>
          <RsvpForm token={token} invitation={invitation} onSent={() => setStage('sent')} />
        </div>
      )}
    </Section>
  );
}
