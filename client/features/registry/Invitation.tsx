import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { daysBetween } from '#shared/calendar';
import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useToday } from '#client/lib/i18n/format';
import { useLanguage } from '#client/lib/i18n/language';
import { ButtonLink } from '#client/ui/Button';
import { cx } from '#client/ui/cx';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { EventDate } from '#client/entities/registry/EventDate';
import stationery from '#client/entities/registry/Stationery.module.css';
import { useGivingPhone } from './ByPhone';
import styles from './Invitation.module.css';
import { useTakesMoney } from './use-takes-money';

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

/** Anything longer is folded away, so that the gifts begin on a phone's first screen. */
const shortWelcome = /^.{0,90}$/u;

function Welcome({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('registry');
  const words = <p className={styles.welcome}>{text}</p>;
  if (shortWelcome.test(text)) return words;
  return (
    <details className={styles.more}>
      <summary>{t('welcome')}</summary>
      {words}
    </details>
  );
}

interface InvitationProps {
  registry: Registry;
  idOrSlug: string;
  items: Item[] | undefined;
  heading?: 'h1' | 'p';
}

/** The top of the page, set like a printed invitation. */
export function Invitation({
  registry,
  idOrSlug,
  items,
  heading: Heading = 'h1',
}: InvitationProps): ReactNode {
  const { t } = useTranslation(['common', 'registry']);
  const { type, name, eventDate, message, photo, photoFocus, showsProgramme, showsGoodToKnow } = registry;
  const takesMoney = useTakesMoney(registry, items);
  const language = useLanguage();
  const welcomeText = registry.welcomeByLanguage?.[language] ?? registry.welcomeText;
  const phone = useGivingPhone(registry);
  return (
    <div className={styles.band}>
      {photo && (
        <img
          src={photo}
          alt=""
          className={styles.photo}
          style={{ objectPosition: `${photoFocus.x}% ${photoFocus.y}%` }}
        />
      )}
      <div className={cx(stationery.card, styles.card)}>
        {!photo && <EventArt type={type} className={styles.art} />}
        <div className={styles.words}>
          <p className={styles.occasion}>{type === 'other' ? t('giftList') : t(`eventType.${type}`)}</p>
          <Heading className={styles.name}>{name}</Heading>
          <p className={styles.hosts}>{hostsOf(registry)}</p>
          <p className={styles.date}>
            <EventDate date={eventDate} />
            {eventDate && <Countdown date={eventDate} />}
          </p>
          {message && <p className={styles.message}>{message}</p>}
          {takesMoney && (
            <ButtonLink reloadDocument size="large" className={styles.give} to={paths.give(idOrSlug)}>
              {t('registry:giveMoney')}
            </ButtonLink>
          )}
          <div className={styles.extras}>
            {welcomeText && <Welcome text={welcomeText} />}
            {(showsProgramme || showsGoodToKnow) && (
              <a href="#programme">{t(showsProgramme ? 'registry:programme' : 'registry:goodToKnow')}</a>
            )}
            {phone && <a href="#by-phone">{t('registry:byPhone.title')}</a>}
          </div>
        </div>
      </div>
    </div>
  );
}
