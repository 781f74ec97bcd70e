import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Programme } from '#shared/contracts/event';
import { cardWords } from '#shared/card-words';
import type { Language } from '#shared/languages';
import { cx } from '#client/ui/cx';
import styles from './ProgrammeParts.module.css';

interface Props {
  programme: Programme;
  language: Language;
  className?: string;
}

export function ProgrammeParts({ programme: { parts, timeZone }, language, className }: Props): ReactNode {
  if (parts.length === 0) return null;
  return (
    <>
      <ul className={cx(styles.parts, className)}>
        {parts.map(({ id, name, when, place, address, note, mapUrl }) => (
          <li key={id}>
            <strong>{when ? `${name} · ${when}` : name}</strong>
            {place && <p>{place}</p>}
            {address && <p>{address}</p>}
            {note && <p>{note}</p>}
            {mapUrl && (
              <a
                href={mapUrl}
                target="_blank"
                rel="noreferrer"
                aria-label={`${cardWords[language].map}: ${name}`}
              >
                <MapPin />
                {cardWords[language].map}
              </a>
            )}
          </li>
        ))}
      </ul>
      {timeZone && <p className={styles.zone}>{timeZone}</p>}
    </>
  );
}
