import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { daysBetween } from '#shared/calendar';
import type { Registry } from '#shared/contracts/registries';
import { useToday } from '#client/lib/i18n/format';
import { Container } from '#client/ui/Layout';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { EventDate } from '#client/entities/registry/EventDate';
import styles from './Invitation.module.css';

function hostsOf({ ownerName, ownerSurname, partnerName, partnerSurname }: Registry): string {
  const owner = `${ownerName} ${ownerSurname}`;
  return partnerName ? `${owner} & ${partnerName} ${partnerSurname ?? ''}` : owner;
}

function Countdown({ date }: { date: string }): ReactNode {
  const { t } = useTranslation('registry');
  const count = daysBetween(useToday(), date);
  if (count < 0) return null;
  return <span className={styles.countdown}>{count === 0 ? t('today') : t('daysToGo', { count })}</span>;
}

/** The top of the page, set like a printed invitation. */
export function Invitation({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation();
  const { type, name, eventDate, message, welcomeText, photo } = registry;
  return (
    <div className={styles.band}>
      <Container>
        <div className={styles.card}>
          {photo ? (
            <img src={photo} alt="" className={styles.photo} />
          ) : (
            <EventArt type={type} className={styles.art} />
          )}
          <div className={styles.words}>
            <p className={styles.occasion}>{type === 'other' ? t('giftList') : t(`eventType.${type}`)}</p>
            <h1>{name}</h1>
            <p className={styles.hosts}>{hostsOf(registry)}</p>
            <p className={styles.date}>
              <EventDate date={eventDate} />
              {eventDate && <Countdown date={eventDate} />}
            </p>
            {message && <p className={styles.message}>{message}</p>}
            {welcomeText && <p className={styles.welcome}>{welcomeText}</p>}
          </div>
        </div>
      </Container>
    </div>
  );
}
