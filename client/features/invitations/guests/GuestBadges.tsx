import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import { Badge } from '#client/ui/Badge';
import { Cluster } from '#client/ui/Layout';
import styles from './Guests.module.css';
import { statusTones } from './statuses';

export function GuestBadges({ guest }: { guest: Guest }): ReactNode {
  const { t } = useTranslation('guests');
  const { email, invitationStatus: status, openedIn, rsvp } = guest;
  const isHandedOver = status === 'handedOver';
  return (
    <Cluster gap={1} className={styles.badges}>
      {(status !== 'notSent' || (!openedIn && !rsvp)) && (
        <Badge tone={statusTones[status]}>
          {t(email || isHandedOver ? `status.${status}` : 'row.noEmail')}
        </Badge>
      )}
      {!isHandedOver && openedIn && <Badge>{t(`row.openedIn.${openedIn}`)}</Badge>}
      {rsvp && (
        <Badge tone={rsvp.attending ? 'success' : 'accent'}>
          {rsvp.attending ? t('row.coming', { count: rsvp.partySize }) : t('row.declined')}
        </Badge>
      )}
    </Cluster>
  );
}
