import type { ReactNode } from 'react';
import { longDate } from '#shared/calendar';
import type { InvitationDesign } from '#shared/contracts/invitations';
import type { Registry } from '#shared/contracts/registries';
import { channelsOf, fontStacks, veilOpacity } from '#shared/invitation-look';
import type { Language } from '#shared/languages';
import { cx } from '#client/ui/cx';
import styles from './InvitationCard.module.css';

interface InvitationCardProps {
  look: Omit<InvitationDesign, 'texts' | 'revision'>;
  registry: Pick<Registry, 'name' | 'eventDate'>;
  message: string;
  language: Language;
  heading: 'h1' | 'p';
}

/** The invitation as its e-mail shows it. */
export function InvitationCard({
  look,
  registry,
  message,
  language,
  heading: Heading,
}: InvitationCardProps): ReactNode {
  const { font, fontSize, textColor, backgroundColor, align, backgroundImage } = look;
  const { name, eventDate } = registry;
  return (
    <div
      lang={language}
      className={cx(styles.frame, backgroundImage !== null && styles.pictured)}
      style={{ backgroundColor, backgroundImage: backgroundImage ? `url("${backgroundImage}")` : undefined }}
    >
      <div
        className={styles.veil}
        style={{
          backgroundColor: `rgba(${channelsOf(backgroundColor).join()},${veilOpacity})`,
          color: textColor,
          fontFamily: fontStacks[font],
          fontSize,
          textAlign: align,
        }}
      >
        <Heading className={styles.name}>{name}</Heading>
        {eventDate && <p className={styles.date}>{longDate(eventDate, language)}</p>}
        <p className={styles.message}>{message}</p>
      </div>
    </div>
  );
}
