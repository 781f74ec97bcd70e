import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { PersonalInvitation } from '#shared/contracts/invitations';
import { limits } from '#shared/limits';
import { isProblem } from '#client/lib/api/api-error';
import { oneOf } from '#client/lib/one-of';
import { useServedForm } from '#client/lib/served/use-served-form';
import { Button } from '#client/ui/Button';
import { RadioGroup } from '#client/ui/Choices';
import { TextArea } from '#client/ui/Field';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { SentBack } from '#client/ui/SentBack';
import { SimpleForm } from '#client/ui/SimpleForm';
import { AnswerFields, useAnswerForm } from '../AnswerFields';
import { answerInvitation } from './api';
import styles from './Rsvp.module.css';

interface RsvpProps {
  token: string;
  invitation: PersonalInvitation;
}

const stages = ['opened', 'changing', 'sent'] as const;

function RsvpForm({ token, invitation, onSent }: RsvpProps & { onSent: () => void }): ReactNode {
  const { t } = useTranslation(['reply', 'errors']);
  const { partySize: invited } = invitation;
  const context = invited > 1 ? 'party' : undefined;
  const { values: sent, refusal } = useServedForm();
  const form = useAnswerForm(
    invitation,
    (answer) => answerInvitation(token, answer).then(onSent),
    refusal ? sent : undefined,
  );

  return (
    <SimpleForm form={form} method="post" action={t('send')}>
      {refusal && (
        <SentBack>
          <ErrorNotice
            error={refusal}
            text={isProblem(refusal, 'invalid_input') ? t('errors:problem.invalid_input') : undefined}
          />
        </SentBack>
      )}
      <RadioGroup
        {...form.bind('attending')}
        legend={t('question')}
        choices={[
          { value: 'true', label: t('yes', { context }) },
          { value: 'false', label: t('no', { context }) },
        ]}
      />
      <AnswerFields form={form} invited={invited} countLabel={t('partySize')} />
      <TextArea {...form.bind('note')} optional label={t('note')} counterMax={limits.wishes.max} />
    </SimpleForm>
  );
}

export function Rsvp({ token, invitation }: RsvpProps): ReactNode {
  const { t } = useTranslation('reply');
  // Without a script, the address says which stage the reply is at.
  const linked = oneOf(stages, useSearchParams()[0].get('reply'));
  const { refusal } = useServedForm();
  const [stage, setStage] = useState(refusal ? 'changing' : (linked ?? 'opened'));
  const shown = useRef<HTMLDivElement>(null);
  // The form and the answer replace each other, with the button that had the focus.
  useEffect(() => {
    if (stage !== 'opened') shown.current?.focus();
  }, [stage]);
  const { rsvp, guestName, partySize, programme, isOver, isPastDeadline, isTest } = invitation;
  if (isOver || isPastDeadline) {
    return (
      <Section title={guestName}>
        <ErrorNotice error={refusal} />
        <Notice>
          {isOver ? t('over') : t('pastDeadline', { date: programme.replyBy, contact: programme.contact })}
        </Notice>
        {rsvp && (
          <p className={styles.answer}>
            {rsvp.attending ? t('earlier.coming', { count: rsvp.partySize }) : t('earlier.declined')}
          </p>
        )}
      </Section>
    );
  }
  return (
    <Section title={guestName} note={t('invited', { count: partySize })}>
      {rsvp && stage !== 'changing' ? (
        <>
          <div ref={shown} tabIndex={-1} className={styles.answer}>
            {stage === 'sent' && !isTest && <p>{t('thanks')}</p>}
            <strong>{rsvp.attending ? t('coming', { count: rsvp.partySize }) : t('declined')}</strong>
            {rsvp.diet && <p>{`${t('diet')}: ${rsvp.diet}`}</p>}
            {rsvp.note && <p>{rsvp.note}</p>}
          </div>
          <form
            method="get"
            action="#reply"
            onSubmit={(event) => {
              event.preventDefault();
              setStage('changing');
            }}
          >
            <Button type="submit" variant="quiet" name="reply" value="changing">
              {t('change')}
            </Button>
          </form>
        </>
      ) : (
        <div ref={shown} tabIndex={-1}>
          <RsvpForm token={token} invitation={invitation} onSent={() => setStage('sent')} />
        </div>
      )}
    </Section>
  );
}
