import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import type { OpenedInvitation } from '#shared/contracts/invitations';
import { useLanguage } from '#client/lib/i18n/language';
import { oneOf } from '#client/lib/one-of';
import { type LinkState, readLinkState } from '#client/lib/routing/link-state';
import { useIsHydrated } from '#client/lib/served/served-page';
import { useServedForm } from '#client/lib/served/use-served-form';
import { ButtonLink } from '#client/ui/Button';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { SentBack } from '#client/ui/SentBack';
import { useAnswerForm } from '../answer/use-answer-form';
import { sendReply, useOpenInvitation } from './api';
import { InvitationFrame } from './InvitationFrame';
import { ReplyForm } from './ReplyForm';
import styles from './Rsvp.module.css';

const outcomes = ['yes', 'no'] as const;

interface Props {
  token: string;
  invitation: OpenedInvitation;
}

function LinkForm({ token, invitation }: Props): ReactNode {
  const navigate = useNavigate();
  const { search } = useLocation();
  const form = useAnswerForm(
    { ...invitation, party: null, rsvp: null },
    async (answer, { name = '', contact }, attempt) => {
      await sendReply(token, { ...answer, name, contact }, attempt);
      const state: LinkState = { replied: answer.attending ? 'yes' : 'no', keepScroll: true };
      await navigate({ search }, { replace: true, state });
    },
  );
  return <ReplyForm form={form} />;
}

/** It says only that the reply arrived: whether the name is on the list is for the hosts to know. */
function Received({ outcome }: { outcome: (typeof outcomes)[number] }): ReactNode {
  const { t } = useTranslation('reply');
  const language = useLanguage();
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => shown.current?.focus(), []);
  return (
    <>
      <SentBack>
        <div ref={shown} tabIndex={-1} className={styles.answer}>
          <strong>{t(`link.received.${outcome}`)}</strong>
          <p>{t('link.toChange')}</p>
        </div>
      </SentBack>
      <ButtonLink
        variant="quiet"
        to={`?lang=${language}`}
        state={{ replied: 'notYet', keepScroll: true } satisfies LinkState}
      >
        {t('link.another')}
      </ButtonLink>
    </>
  );
}

function OpenInvitation({ token }: { token: string }): ReactNode {
  const { t } = useTranslation('reply');
  const read = useOpenInvitation(token);
  const { values: served, refusal } = useServedForm();
  // A reload or Back does not ask again, and the address can still be passed on.
  const { replied } = readLinkState(useLocation().state);
  const outcome = oneOf(outcomes, (useIsHydrated() && replied) || served.replied);
  const reply = (invitation: OpenedInvitation): ReactNode => {
    const { isOver, isPastDeadline, programme } = invitation;
    if (outcome) return <Received outcome={outcome} />;
    if (!isOver && !isPastDeadline) return <LinkForm token={token} invitation={invitation} />;
    return (
      <>
        <ErrorNotice error={refusal} />
        <Notice>
          {isOver ? t('over') : t('pastDeadline', { date: programme.replyBy, contact: programme.contact })}
        </Notice>
      </>
    );
  };
  return (
    <InvitationFrame
      read={read}
      path={`/reply-links/${encodeURIComponent(token)}`}
      hasAnswered={Boolean(outcome)}
    >
      <Section title={t('link.title')}>{read.data && reply(read.data)}</Section>
    </InvitationFrame>
  );
}

export default function ReplyLinkPage(): ReactNode {
  const { token = '' } = useParams();
  return <OpenInvitation key={token} token={token} />;
}
