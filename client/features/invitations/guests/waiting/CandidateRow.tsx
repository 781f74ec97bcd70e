import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import type { Candidate, Decision } from '#shared/contracts/reply-link';
import { Button } from '#client/ui/Button';
import { Cluster, Muted } from '#client/ui/Layout';
import { AnswerLines } from '../../answer/AnswerLines';
import { questionnaireOf } from '../questionnaire-of';
import styles from './Waiting.module.css';

export type Joining = Pick<Extract<Decision, { action: 'join' }>, 'withinInvitation' | 'inAddition'>;

interface Props {
  guest: Candidate;
  asked: Questionnaire;
  disabled?: boolean;
  onJoin: (how: Joining) => void;
}

export function CandidateRow({ guest, asked, disabled, onJoin }: Props): ReactNode {
  const { t } = useTranslation('guests');
  const { name, partySize, partIds, group, contact, rsvp, exceeds, hasRoom } = guest;
  const questionnaire = questionnaireOf(asked, partIds);
  const parts =
    partIds && t('parts.only', { parts: questionnaire.parts.map((part) => part.name).join(', ') });
  return (
    <div role="group" aria-label={name} className={styles.candidate}>
      <div>
        <strong>{name}</strong>
        <Muted>
          {[t('people', { count: partySize }), parts, group, contact].filter(Boolean).join(' · ')}
        </Muted>
        {rsvp && (
          <div className={styles.said}>
            <p>
              {t('waiting.standing', {
                answer: rsvp.attending ? t('row.coming', { count: rsvp.partySize }) : t('row.declined'),
              })}
            </p>
            <AnswerLines rsvp={rsvp} questionnaire={questionnaire} />
          </div>
        )}
      </div>
      <Cluster gap={2}>
        <Button variant="secondary" disabled={disabled} onClick={() => onJoin({})}>
          {t(exceeds ? 'waiting.widen' : rsvp ? 'waiting.replace' : 'waiting.join')}
        </Button>
        {hasRoom && (
          <Button variant="secondary" disabled={disabled} onClick={() => onJoin({ inAddition: true })}>
            {t('waiting.inAddition')}
          </Button>
        )}
        {exceeds && (
          <Button variant="secondary" disabled={disabled} onClick={() => onJoin({ withinInvitation: true })}>
            {t('waiting.within')}
          </Button>
        )}
      </Cluster>
    </div>
  );
}
