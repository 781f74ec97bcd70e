import { CircleAlert } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { characterCount, tidyLine } from '#shared/rules/text';
import type { Binding } from '#client/lib/form/use-form';
import { cx } from './cx';
import styles from './Field.module.css';

interface Labelling {
  label: string;
  hint?: string;
  optional?: boolean;
  /** Shows a counter against this many characters. Longer text is reported, never cut. */
  counterMax?: number;
}

type FieldProps<Tag extends 'input' | 'textarea' | 'select'> = Labelling &
  Binding<string> &
  Omit<ComponentProps<Tag>, keyof Binding<string>>;

interface ControlProps {
  id: string;
  name: string;
  value: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string;
  onChange: (event: { target: { value: string } }) => void;
  onBlur: (() => void) | undefined;
}

export function FieldErrorMessage({ id, error }: { id: string; error: string | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p id={id} className={styles.error} role="alert">
      <CircleAlert />
      {error}
    </p>
  );
}

function Field<Rest>(
  props: Labelling & Binding<string> & Rest & { control: (props: ControlProps) => ReactNode },
): ReactNode {
  const { label, hint, optional, counterMax, error, name, value, onChange, onBlur, control, ...rest } = props;
  const { t } = useTranslation();
  const id = useId();
  const length = characterCount(tidyLine(value));
  return (
    <div className={styles.field}>
      <div className={styles.top}>
        <label htmlFor={id} className={styles.label}>
          {label} {optional && <span className={styles.aside}>{t('form.optional')}</span>}
        </label>
        {counterMax !== undefined && (
          <span id={`${id}-count`} className={cx(styles.counter, length > counterMax && styles.over)}>
            {length}/{counterMax}
          </span>
        )}
      </div>
      {control({
        ...rest,
        id,
        name,
        value,
        className: styles.control,
        'aria-invalid': error !== undefined,
        'aria-describedby': cx(
          error && `${id}-error`,
          hint && `${id}-hint`,
          counterMax !== undefined && `${id}-count`,
        ),
        onChange: (event) => onChange(event.target.value),
        onBlur,
      })}
      <FieldErrorMessage id={`${id}-error`} error={error} />
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

/** `adornment` sits inside the field's right edge: a unit or a small button. */
export function TextField({
  adornment,
  ...props
}: FieldProps<'input'> & { adornment?: ReactNode }): ReactNode {
  return (
    <Field
      {...props}
      control={(control) => (
        <div className={adornment ? styles.adorned : undefined}>
          <input {...control} />
          {adornment && <span className={styles.adornment}>{adornment}</span>}
        </div>
      )}
    />
  );
}

export function TextArea(props: FieldProps<'textarea'>): ReactNode {
  return <Field {...props} control={(control) => <textarea rows={3} {...control} />} />;
}

export function SelectField(props: FieldProps<'select'>): ReactNode {
  return (
    <Field
      {...props}
      control={(control) => (
        <div className={styles.select}>
          <select {...control} />
        </div>
      )}
    />
  );
}
