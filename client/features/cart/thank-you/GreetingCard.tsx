import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GreetingCard as CardFacts } from '#shared/contracts/greeting-cards';
import { cx } from '#client/ui/cx';
import { PrintSheet } from '#client/ui/PrintSheet';
import { EventArt } from '#client/entities/registry/art/EventArt';
import { EventDate } from '#client/entities/registry/EventDate';
import stationery from '#client/entities/registry/Stationery.module.css';
import styles from './GreetingCard.module.css';
import { printLayoutOf } from './print-layout';

interface Props {
  card: CardFacts;
  heading?: 'h1' | 'p';
}

function GiftName({ name, quantity }: CardFacts['gifts'][number]): ReactNode {
  const { t } = useTranslation('cart');
  if (name === null) return t('greeting.money');
  if (quantity === null) return t('greeting.toward', { name });
  return quantity > 1 ? `${quantity}\u00a0×\u00a0${name}` : name;
}

function Face({ card, heading: Heading = 'p' }: Props): ReactNode {
  const { t } = useTranslation('cart');
  const { hosts, registryName, registryType, eventDate, gifts, giverName, wishes } = card;
  const { listsGifts, keepsLines, isLong } = printLayoutOf(card);
  const words = wishes ?? t('greeting.bestWishes');
  return (
    <article
      className={cx(stationery.card, styles.card, isLong && styles.long)}
      aria-label={t('greeting.title')}
    >
      <EventArt type={registryType} className={styles.art} />
      <div>
        <Heading className={styles.hosts}>{hosts}</Heading>
        <p className={styles.occasion}>
          {registryName !== hosts && <span>{registryName}</span>}
          {eventDate && <EventDate date={eventDate} />}
        </p>
      </div>
      <div>
        <div className={styles.wishes}>
          {(keepsLines ? words.split('\n') : [words]).map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
        {giverName && <p className={styles.giver}>{giverName}</p>}
      </div>
      <div className={styles.gifts}>
        <p className={styles.label}>{t('greeting.gifts', { count: gifts.length })}</p>
        <ul className={cx(!listsGifts && styles.runIn)}>
          {gifts.map((gift, index) => (
            <li key={index}>
              <GiftName {...gift} />
            </li>
          ))}
        </ul>
      </div>
    </article>
  );
}

/** The card on the screen, and alone on the sheet when its page is printed. */
export function GreetingCard({ card, heading }: Props): ReactNode {
  const typeSize: CSSProperties = { fontSize: `${printLayoutOf(card).typeMm}mm` };
  return (
    <>
      <div className={styles.shown}>
        <Face card={card} heading={heading} />
      </div>
      <PrintSheet className={styles.sheet}>
        <div data-event={card.registryType} data-theme={card.theme} style={typeSize}>
          <Face card={card} />
        </div>
      </PrintSheet>
    </>
  );
}
