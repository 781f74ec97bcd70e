import { type SubmitEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { FieldFault } from '#shared/error-codes';
import { ApiError } from '../api/api-error';
import { useFaultText, type Wording } from '../i18n/error-texts';
import { useAction } from '../use-action';

/** Flat, and named as the facade names its fields (`homeAddress.zip`), so server errors find their place. */
export type Values = Record<string, string | boolean>;
export type Faults<V> = Partial<Record<keyof V, FieldFault | null>>;

export interface Binding<T> {
  name: string;
  value: T;
  onChange: (value: T) => void;
  onBlur?: () => void;
  error?: string | undefined;
}

export interface FormOptions<V> {
  values: V;
  onChange: (changes: Partial<V>) => void;
  faults: Faults<V>;
  wording?: Partial<Record<keyof V, Wording>>;
  onSubmit: () => Promise<void> | void;
  /** The server refused these fields; a form in steps shows the step that has them. */
  onRefused?: (fields: string[]) => void;
  /** Any other failure. It is also kept as the form's `error`. */
  onError?: (error: unknown) => void;
}

export interface Form<V> {
  values: V;
  bind: <K extends keyof V & string>(name: K) => Binding<V[K]>;
  submit: (event: SubmitEvent<HTMLFormElement>) => void;
  busy: boolean;
  error: unknown;
}

/** A message that appears between press and release would move the button from under the pointer. */
export function afterPress(action: () => void): void {
  if (!document.body.matches(':active')) action();
  else window.addEventListener('mouseup', () => setTimeout(action), { once: true });
}

function focusFirstFault(form: HTMLFormElement): void {
  const control = form.querySelector<HTMLElement>(
    '[aria-invalid="true"]:not(fieldset), [aria-invalid="true"] input',
  );
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'center' });
}

export function useValues<V extends Values>(initial: V): [V, (changes: Partial<V>) => void] {
  const [values, setValues] = useState(initial);
  return [values, (changes) => setValues((current) => ({ ...current, ...changes }))];
}

/** Shows a field's fault once it was touched or the form was sent. The caller keeps the values. */
export function useForm<V extends Values>(options: FormOptions<V>): Form<V> {
  const { values, faults } = options;
  const faultText = useFaultText();
  const action = useAction(options.onError);
  const [touched, setTouched] = useState<string[]>([]);
  const [refused, setRefused] = useState<Record<string, FieldFault | undefined>>({});
  const touch = (names: string[]): void => setTouched((current) => [...new Set([...current, ...names])]);

  const send = async (form: HTMLFormElement): Promise<void> => {
    setRefused({});
    try {
      await options.onSubmit();
    } catch (error) {
      const all = error instanceof ApiError ? (error.problem?.errors ?? []) : [];
      const ours = all.filter(({ field }) => field in values);
      if (ours.length === 0) throw error;
      flushSync(() => {
        setRefused(Object.fromEntries(ours.map((fault) => [fault.field, fault])));
        options.onRefused?.(ours.map(({ field }) => field));
      });
      focusFirstFault(form);
    }
  };

  return {
    values,
    busy: action.busy,
    error: action.error,
    bind: (name) => {
      const fault = (touched.includes(name) ? faults[name] : null) ?? refused[name];
      return {
        name,
        value: values[name],
        error: fault ? faultText(fault, options.wording?.[name]) : undefined,
        onBlur: () => afterPress(() => touch([name])),
        onChange: (value) => {
          const changes: Partial<V> = {};
          changes[name] = value;
          options.onChange(changes);
          setRefused((current) => ({ ...current, [name]: undefined }));
        },
      };
    },
    submit: (event) => {
      event.preventDefault();
      const form = event.currentTarget;
      const faulty = Object.keys(faults).filter((name) => faults[name]);
      if (faulty.length === 0) {
        action.run(() => send(form));
        return;
      }
      flushSync(() => touch(faulty));
      focusFirstFault(form);
    },
  };
}
