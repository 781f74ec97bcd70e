import { type ReactNode, useId } from 'react';
import type { Binding } from '#client/lib/form/use-form';
import { useIsHydrated } from '#client/lib/served/served-page';
import styles from './Choices.module.css';
import { cx } from './cx';
import { FieldErrorMessage } from './Field';

type CheckboxProps = Binding<boolean> & { label: string; hint?: string; disabled?: boolean };

export function Checkbox({ label, hint, disabled, name, value, onChange, error }: CheckboxProps): ReactNode {
  const id = useId();
  return (
    <div>
      <label className={styles.checkbox}>
        <input
          type="checkbox"
          name={name}
          checked={value}
          disabled={disabled}
          aria-invalid={error !== undefined}
          aria-describedby={error && id}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span>
          {label} {hint && <span className={styles.hint}>{hint}</span>}
        </span>
      </label>
      <FieldErrorMessage id={id} error={error} />
    </div>
  );
}

interface Choice<T> {
  value: T;
  label: string;
  hint?: string;
  picture?: ReactNode;
}

interface RadioGroupProps<T> extends Omit<Binding<T>, 'value'> {
  legend: string;
  value: string;
  choices: Choice<T>[];
  /** `rows` explain each choice, `tiles` picture it, `chips` only name it. */
  look?: 'rows' | 'tiles' | 'chips';
}

export function RadioGroup<T extends string>(props: RadioGroupProps<T>): ReactNode {
  const { legend, choices, look = 'rows', name, value, onChange, error } = props;
  const id = useId();
  // Without a script the mark could not follow the choice.
  const isHydrated = useIsHydrated();
  return (
    <fieldset role="radiogroup" aria-invalid={error !== undefined} aria-describedby={error && id}>
      <legend className={styles.legend}>{legend}</legend>
      <div className={cx(styles.choices, styles[look])}>
        {choices.map((choice) => (
          <label
            key={choice.value}
            className={cx(styles.choice, isHydrated && choice.value === value && styles.chosen)}
          >
            <input
              type="radio"
              name={name}
              value={choice.value}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.picture}
            <span className={styles.text}>
              {choice.label} {choice.hint && <span className={styles.hint}>{choice.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      <FieldErrorMessage id={id} error={error} />
    </fieldset>
  );
}
