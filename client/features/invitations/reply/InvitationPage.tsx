import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Notice } from '#client/ui/Notice';
import { useInvitation } from './api';
import { InvitationFrame } from './InvitationFrame';
import { Rsvp } from './Rsvp';

function PersonalInvitation({ token }: { token: string }): ReactNode {
  const { t } = useTranslation('reply');
  const read = useInvitation(token);
  const { data: invitation } = read;
  return (
    <InvitationFrame
      read={read}
      path={`/invitations/${encodeURIComponent(token)}`}
      hasAnswered={Boolean(invitation?.rsvp)}
      notice={invitation?.isTest && <Notice>{t('test')}</Notice>}
    >
      {invitation && <Rsvp token={token} invitation={invitation} />}
    </InvitationFrame>
  );
}

export default function InvitationPage(): ReactNode {
  const { token = '' } = useParams();
  return <PersonalInvitation key={token} token={token} />;
}
