import type { ReactNode } from 'react';
import type { Programme } from '#shared/contracts/event';
import type { InvitationDesign } from '#shared/contracts/invitations';
import { channelsOf } from '#shared/colors';
import { fontStacks, veilOpacity } from '#shared/invitation-look';
import { templates } from '#shared/invitation-templates';
import { cardWords } from '#shared/card-words';
import type { Language } from '#shared/languages';
import { cx } from '#client/ui/cx';
import { ProgrammeParts } from '#client/entities/event/ProgrammeParts';
import { Ornament } from '#client/entities/invitation/Ornament';
import styles from './InvitationCard.module.css';

interface InvitationCardProps {
  look: Omit<InvitationDesign, 'texts' | 'revision'>;
  name: string;
  programme: Programme;
  message: string;
  language: Language;
  heading: 'h1' | 'p';
}

/** The invitation as its e-mail shows it, for the preview, the reply page and paper. */
export function InvitationCard({
  look,
  name,
  programme,
  message,
  language,
  heading: Heading,
}: InvitationCardProps): ReactNode {
  const { font, fontSize, textColor, backgroundColor, align, backgroundImage, template } = look;
  const { date, replyBy, contact } = programme;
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
          border: templates[template].border,
          color: textColor,
          fontFamily: fontStacks[font],
          fontSize,
          textAlign: align,
        }}
      >
        <Ornament template={template} className={styles.ornament} />
        <Heading className={styles.name}>{name}</Heading>
        {date && <p className={styles.date}>{date}</p>}
        <p className={styles.message}>{message}</p>
        <ProgrammeParts programme={programme} language={language} className={styles.parts} />
        {replyBy && (
          <p className={styles.deadline}>
            {`${cardWords[language].replyBy} ${replyBy}`}
            <br />
            {contact}
          </p>
        )}
      </div>
    </div>
  );
}
