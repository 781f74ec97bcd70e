import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import type { Decision, WaitingReply } from '#shared/contracts/reply-link';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { confirm, useActionWithAlert } from '#client/ui/confirm';
import { Cluster, Muted, Spread } from '#client/ui/Layout';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { toast } from '#client/ui/toast';
import { AnswerLines } from '../../answer/AnswerLines';
import { decideReply } from '../../api';
import { CandidateRow } from './CandidateRow';
import { GuestPicker } from './GuestPicker';
import styles from './Waiting.module.css';

interface Props {
  registryId: string;
  reply: WaitingReply;
  asked: Questionnaire;
  disabled: boolean;
}

export function WaitingRow({ registryId, reply, asked, disabled }: Props): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const { id, name, contact, rsvp, reason, candidates } = reply;
  const { run, busy } = useActionWithAlert(name);
  const [isPicking, setPicking] = useState(false);
  const moment = useMoment();
  const decide = async (decision: Decision, guestName = name): Promise<void> => {
    await decideReply(registryId, id, decision);
    toast(t(`waiting.done.${decision.action}`, { name: guestName }));
  };
  const drop = async (): Promise<void> => {
    const question = {
      title: t('common:areYouSure'),
      message: t('waiting.dropText', { name }),
      action: t('waiting.drop'),
    };
    if (await confirm({ ...question, destructive: true })) await decide({ action: 'drop' });
  };
  const isOff = disabled || busy;

  return (
    <li ref={passFocusOn}>
      <div>
        <Spread gap={[1, 3]}>
          <h3>{name}</h3>
          <Badge tone={rsvp.attending ? 'success' : 'accent'}>
            {rsvp.attending ? t('row.coming', { count: rsvp.partySize }) : t('row.declined')}
          </Badge>
        </Spread>
        <Muted>{[moment(reply.receivedAt), contact].filter(Boolean).join(' · ')}</Muted>
        <div className={styles.said}>
          <AnswerLines
            rsvp={rsvp}
            questionnaire={{ ...asked, parts: asked.parts.filter((part) => rsvp.parts?.[part.id]) }}
          />
        </div>
      </div>
      <p>{t(`waiting.reason.${reason}`)}</p>
      {candidates.map((guest) => (
        <CandidateRow
          key={guest.id}
          guest={guest}
          asked={asked}
          disabled={isOff}
          onJoin={(how) => run(() => decide({ action: 'join', guestId: guest.id, ...how }, guest.name))}
        />
      ))}
      <Cluster gap={2}>
        <Button
          variant={reason === 'unknown' ? 'secondary' : 'quiet'}
          disabled={isOff}
          onClick={() => run(() => decide({ action: 'add' }))}
        >
          {t('waiting.add')}
        </Button>
        <Button variant="quiet" disabled={isOff} aria-haspopup="dialog" onClick={() => setPicking(true)}>
          {t('waiting.pick')}
        </Button>
        <Button variant="quiet" disabled={isOff} onClick={() => run(drop)}>
          {t('waiting.drop')}
        </Button>
      </Cluster>
      {isPicking && (
        <GuestPicker
          registryId={registryId}
          reply={reply}
          asked={asked}
          onClose={() => setPicking(false)}
          onJoin={(guest, how) => {
            setPicking(false);
            run(() => decide({ action: 'join', guestId: guest.id, ...how }, guest.name));
          }}
        />
      )}
    </li>
  );
}
