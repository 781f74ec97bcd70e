import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Programme, Span } from '#shared/contracts/event';
import { cardWords } from '#shared/card-words';
import type { Language } from '#shared/languages';
import { cx } from '#client/ui/cx';
import styles from './ProgrammeParts.module.css';

interface Props {
  programme: Programme;
  language: Language;
  className?: string;
}

const linked = (spans: Span[]): ReactNode =>
  spans.map(({ text, url }, index) =>
    url ? (
      <a key={index} href={url} target="_blank" rel="noreferrer">
        {text}
      </a>
    ) : (
      text
    ),
  );

export function ProgrammeParts({
  programme: { parts, timeZone, goodToKnow },
  language,
  className,
}: Props): ReactNode {
  return (
    <>
      {parts.length > 0 && (
        <ul className={cx(styles.parts, className)}>
          {parts.map(({ id, name, when, place, address, note, noteSpans, mapUrl }) => (
            <li key={id}>
              <strong>{when ? `${name} · ${when}` : name}</strong>
              {place && <p>{place}</p>}
              {address && <p>{address}</p>}
              {note && <p>{linked(noteSpans)}</p>}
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
      )}
      {timeZone && <p className={styles.zone}>{timeZone}</p>}
      {goodToKnow.length > 0 && (
        <div className={styles.topics}>
          {parts.length > 0 && <strong>{cardWords[language].goodToKnow}</strong>}
          {goodToKnow.map(({ title, spans }, index) => (
            <details key={index}>
              <summary>{title}</summary>
              <p>{linked(spans)}</p>
            </details>
          ))}
        </div>
      )}
    </>
  );
}
