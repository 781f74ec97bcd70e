import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Giving } from '#shared/contracts/giving';
import { centsToDecimal } from '#shared/money';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import type { Form } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { FieldErrorMessage, TextField } from '#client/ui/Field';
import styles from './Give.module.css';
import { type GiveValues, other, rangeOf } from './values';

interface Props extends Pick<Giving, 'gift'> {
  amounts: NonNullable<Giving['amounts']>;
  form: Form<GiveValues>;
}

/** The style sheet alone marks the choice and shows the field for another amount, so it needs no script. */
export function AmountChoice({ gift, amounts, form }: Props): ReactNode {
  const { t } = useTranslation(['give', 'common']);
  const { money, roundMoney, typedMoney } = useFormats();
  const id = useId();
  const { name, value, error, onChange } = form.bind('amount');
  const typed = form.bind('otherAmount');
  const range = rangeOf(amounts, form.values);
  const reading = parseTypedAmount(typed.value);
  const unclear =
    'suggestedCents' in reading &&
    t('amount.unclear', { amount: money(reading.suggestedCents), typed: typedMoney(reading.suggestedCents) });

  const choice = (chosen: string, label: string, aside?: string | false): ReactNode => [
    <input
      key={chosen}
      id={id + chosen}
      type="radio"
      name={name}
      value={chosen}
      checked={chosen === value}
      onChange={() => onChange(chosen)}
    />,
    <label key={`${chosen}:`} htmlFor={id + chosen}>
      {label} {aside && <small>{aside}</small>}
    </label>,
  ];
  const asideOf = (cents: number): string | false =>
    cents === gift?.shareCents ? t('amount.share') : cents === gift?.roomCents && t('amount.rest');

  return (
    <fieldset role="radiogroup" aria-invalid={error !== undefined} aria-describedby={error && id}>
      <legend className={styles.legend}>{t('amount.legend')}</legend>
      <div className={styles.amounts}>
        {amounts.offeredCents.map((cents) =>
          choice(centsToDecimal(cents), roundMoney(cents), asideOf(cents)),
        )}
        {choice(other, t('amount.other'))}
        <div className={styles.typed}>
          <TextField
            {...typed}
            error={typed.error && (unclear || typed.error)}
            label={t('common:amount.yours')}
            hint={t('common:amount.range', {
              min: roundMoney(range.min),
              max: roundMoney(range.max),
            })}
            inputMode="decimal"
            adornment="€"
          />
        </div>
      </div>
      <FieldErrorMessage id={id} error={error} />
    </fieldset>
  );
}
