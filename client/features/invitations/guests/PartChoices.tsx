import type { ReactNode } from 'react';
import type { Questionnaire } from '#shared/contracts/answers';
import { Checkbox } from '#client/ui/Choices';
import styles from './Guests.module.css';

interface Props {
  legend: string;
  parts: Questionnaire['parts'];
  /** Null for all. */
  value: string[] | null;
  onChange: (partIds: string[]) => void;
}

/** The last one that is ticked stays so. */
export function PartChoices({ legend, parts, value, onChange }: Props): ReactNode {
  const chosen = value ?? parts.map(({ id }) => id);
  if (parts.length < 2 && chosen.length === parts.length) return null;
  return (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      {parts.map(({ id, name }) => (
        <Checkbox
          key={id}
          name={`part.${id}`}
          label={name}
          value={chosen.includes(id)}
          disabled={chosen.length === 1 && chosen.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
    </fieldset>
  );
}
