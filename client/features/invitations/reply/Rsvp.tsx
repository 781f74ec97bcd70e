import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { PersonalInvitation } from '#shared/contracts/invitations';
import { oneOf } from '#client/lib/one-of';
import { useServedForm } from '#client/lib/served/use-served-form';
import { Button } from '#client/ui/Button';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { AnswerLines } from '../answer/AnswerLines';
import { useAnswerForm } from '../answer/use-answer-form';
import { answerInvitation } from './api';
import { ReplyForm } from './ReplyForm';
import styles from './Rsvp.module.css';

interface RsvpProps {
  token: string;
  invitation: PersonalInvitation;
}

const stages = ['opened', 'changing', 'sent'] as const;

function RsvpForm({ token, invitation, onSent }: RsvpProps & { onSent: () => void }): ReactNode {
  const form = useAnswerForm({ ...invitation, party: invitation }, (answer) =>
    answerInvitation(token, answer).then(onSent),
  );
  return <ReplyForm form={form} />;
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
            <AnswerLines rsvp={rsvp} questionnaire={invitation.questionnaire} />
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
