import { Gift, MailQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OpenedInvitation } from '#shared/contracts/invitations';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { useLanguage } from '#client/lib/i18n/language';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { EmptyState, PendingPage } from '#client/ui/States';
import { CalendarLink } from '#client/entities/event/CalendarLink';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { InvitationCard } from '../InvitationCard';
import styles from './Rsvp.module.css';

interface Props {
  read: { data?: OpenedInvitation; error?: unknown; mutate: () => Promise<unknown> };
  /** The invitation on the facade. */
  path: string;
  hasAnswered: boolean;
  notice?: ReactNode;
  children: ReactNode;
}

/** The card, then the reply, then the way on to the list. */
export function InvitationFrame({ read, path, hasAnswered, notice, children }: Props): ReactNode {
  const { t } = useTranslation(['reply', 'common']);
  const language = useLanguage();
  const { data: invitation, error, mutate } = read;
  usePageTitle(invitation?.subject);

  if (isProblem(error, 'invitation_not_found', 'invalid_input')) {
    return (
      <Page>
        <EmptyState icon={MailQuestion} heading="h1" title={t('missing.title')} text={t('missing.text')}>
          <ButtonLink to={paths.findRegistry}>{t('common:nav.findRegistry')}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  if (!invitation) return <PendingPage error={error} onRetry={() => mutate()} />;
  const { registry, message, programme, registryPath } = invitation;
  return (
    <Page width="narrow" data-event={registry.type}>
      {notice}
      <div className={styles.occasion}>
        {!invitation.backgroundImage && invitation.template === 'plain' && <EventArt type={registry.type} />}
        {registry.type !== 'other' && <p>{t(`common:eventType.${registry.type}`)}</p>}
      </div>
      <InvitationCard
        look={invitation}
        name={registry.name}
        programme={programme}
        message={message}
        language={language}
        heading="h1"
      />
      {programme.date && !invitation.isOver && <CalendarLink path={path} />}
      <div id="reply">{children}</div>
      {registryPath && (
        <ButtonLink size="large" variant={hasAnswered ? 'primary' : 'secondary'} to={registryPath}>
          <Gift />
          {t('seeGifts')}
        </ButtonLink>
      )}
    </Page>
  );
}
