import { useState } from 'react';
import type { FieldIssue } from '#shared/error-codes';
import type { Range } from '#shared/limits';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { useFieldErrorText } from '../i18n/error-texts';
import { useFormats } from '../i18n/format';
import { afterPress, type Binding } from './use-form';

export interface Amount {
  field: Binding<string>;
  /** Null unless the text is one amount within the range. */
  cents: number | null;
  /** The reading to ask about, when the text is like `1.250` and that reading is within the range. */
  suggestedCents: number | null;
  choose: (cents: number) => void;
  /** For submitting: `cents`, after showing what is wrong if anything is. */
  check: () => number | null;
}

export function validateAmount(text: string, { min, max }: Range): FieldIssue | null {
  const typed = parseTypedAmount(text);
  if (typed.cents === null) return { code: typed.reason === 'required' ? 'required' : 'invalid' };
  if (typed.cents < min) return { code: 'too_small', limit: min };
  return typed.cents > max ? { code: 'too_big', limit: max } : null;
}

/** A typed amount of money. The text is never rewritten behind the writer's back. */
export function useAmount(range: Range, initialCents?: number): Amount {
  const { typedMoney } = useFormats();
  const fieldErrorText = useFieldErrorText();
  const [text, setText] = useState(initialCents === undefined ? '' : typedMoney(initialCents));
  const [touched, setTouched] = useState(false);

  const typed = parseTypedAmount(text);
  const fieldError = validateAmount(text, range);
  const cents = fieldError ? null : typed.cents;
  const reading = touched && 'suggestedCents' in typed ? typed.suggestedCents : null;
  const suggestedCents = reading !== null && reading >= range.min && reading <= range.max ? reading : null;

  return {
    cents,
    suggestedCents,
    field: {
      name: 'amount',
      value: text,
      error: touched && fieldError ? fieldErrorText(fieldError, 'amount') : undefined,
      onChange: (value) => {
        setText(value);
        setTouched(false);
      },
      onBlur: () => afterPress(() => setTouched((already) => already || text !== '')),
    },
    choose: (chosen) => setText(typedMoney(chosen)),
    check: () => {
      setTouched(true);
      return cents;
    },
  };
}
