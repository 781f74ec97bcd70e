import { type SubmitEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { FieldIssue } from '#shared/error-codes';
import { ApiError } from '../api/api-error';
import type { Attempt } from '../api/request';
import { type ErrorContext, useFieldErrorText } from '../i18n/error-texts';
import { lateFailure, type Task, useAction } from '../use-action';

/** Flat, and named as the facade names its fields (`homeAddress.zip`), so server errors find their place. */
export type Values = Record<string, string | boolean>;
export type FieldErrors<V> = Partial<Record<keyof V, FieldIssue | null>>;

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
  errors: FieldErrors<V>;
  errorContexts?: Partial<Record<keyof V, ErrorContext>>;
  onSubmit: Task;
  /** The browser has sent it already, without a script, so its errors show from the start. */
  wasSent?: boolean;
  /** The server refused these fields; a form in steps shows the step that has them. */
  onServerErrors?: (fields: string[]) => void;
  /** Any other failure. It is also kept as the form's `error`. */
  onError?: (error: unknown) => void;
}

export interface Submission {
  submit: (event: SubmitEvent<HTMLFormElement>) => void;
  busy: boolean;
  error: unknown;
}

export interface Form<V> extends Submission {
  values: V;
  /** For a form that is emptied and filled in again. */
  untouch: () => void;
  bind: <K extends keyof V & string>(name: K) => Binding<V[K]>;
}

/** A message that appears between press and release would move the button from under the pointer. */
export function afterPress(action: () => void): void {
  if (!document.body.matches(':active')) action();
  else window.addEventListener('mouseup', () => setTimeout(action), { once: true });
}

function focusFirstError(form: HTMLFormElement): void {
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

/** Shows a field's error once it was touched or the form was sent. The caller keeps the values. */
export function useForm<V extends Values>(options: FormOptions<V>): Form<V> {
  const { values, errors } = options;
  const fieldErrorText = useFieldErrorText();
  const action = useAction(options.onError);
  const [touched, setTouched] = useState(options.wasSent ? Object.keys(values) : []);
  const [serverErrors, setServerErrors] = useState<Record<string, FieldIssue | undefined>>({});
  const touch = (names: string[]): void => setTouched((current) => [...new Set([...current, ...names])]);

  const send = async (form: HTMLFormElement, attempt: Attempt): Promise<void> => {
    setServerErrors({});
    try {
      await options.onSubmit(attempt);
    } catch (error) {
      const all = error instanceof ApiError ? (error.problem?.errors ?? []) : [];
      const ours = all
        // A list that is typed into one field has its entries' errors there.
        .map((each) => (each.field in values ? each : { ...each, field: each.field.replace(/\.\d+$/, '') }))
        .filter(({ field }) => field in values);
      if (!form.isConnected) lateFailure.set(error);
      if (ours.length === 0) throw error;
      flushSync(() => {
        setServerErrors(Object.fromEntries(ours.map((fieldError) => [fieldError.field, fieldError])));
        options.onServerErrors?.(ours.map(({ field }) => field));
      });
      focusFirstError(form);
    }
  };

  return {
    values,
    untouch: () => setTouched([]),
    busy: action.busy,
    error: action.error,
    bind: (name) => {
      const fieldError = (touched.includes(name) ? errors[name] : null) ?? serverErrors[name];
      return {
        name,
        value: values[name],
        error: fieldError ? fieldErrorText(fieldError, options.errorContexts?.[name]) : undefined,
        onBlur: () => afterPress(() => touch([name])),
        onChange: (value) => {
          const changes: Partial<V> = {};
          changes[name] = value;
          options.onChange(changes);
          setServerErrors((current) => ({ ...current, [name]: undefined }));
        },
      };
    },
    submit: (event) => {
      event.preventDefault();
      const form = event.currentTarget;
      const invalid = Object.keys(errors).filter((name) => errors[name]);
      if (invalid.length === 0) {
        action.run((attempt) => send(form, attempt));
        return;
      }
      flushSync(() => touch(invalid));
      focusFirstError(form);
    },
  };
}

/** For a form that has no fields to check. */
export function useSubmission(onSubmit: Task): Submission {
  return useForm({ values: {}, onChange: () => undefined, errors: {}, onSubmit });
}
