import { Gift, MailQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { useLanguage } from '#client/lib/i18n/language';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { ButtonLink } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { EmptyState, PendingPage } from '#client/ui/States';
import { CalendarLink } from '#client/entities/event/CalendarLink';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { InvitationCard } from '../InvitationCard';
import { useInvitation } from './api';
import { Rsvp } from './Rsvp';
import styles from './Rsvp.module.css';

function PersonalInvitation({ token }: { token: string }): ReactNode {
  const { t } = useTranslation(['reply', 'common']);
  const language = useLanguage();
  const { data: invitation, error, mutate } = useInvitation(token);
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
  const { registry, message, programme, registryPath, rsvp } = invitation;
  return (
    <Page width="narrow" data-event={registry.type}>
      {invitation.isTest && <Notice>{t('test')}</Notice>}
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
      {programme.date && !invitation.isOver && (
        <CalendarLink path={`/invitations/${encodeURIComponent(token)}`} />
      )}
      <div id="reply">
        <Rsvp token={token} invitation={invitation} />
      </div>
      {registryPath && (
        <ButtonLink size="large" variant={rsvp ? 'primary' : 'secondary'} to={registryPath}>
          <Gift />
          {t('seeGifts')}
        </ButtonLink>
      )}
    </Page>
  );
}

export default function InvitationPage(): ReactNode {
  const { token = '' } = useParams();
  return <PersonalInvitation key={token} token={token} />;
}
