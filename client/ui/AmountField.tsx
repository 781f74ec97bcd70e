import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Amount } from '#client/lib/form/use-amount';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from './Button';
import { TextField } from './Field';
import { Stack } from './Layout';

export function AmountField({
  amount,
  label,
  hint,
}: {
  amount: Amount;
  label: string;
  hint?: string;
}): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { field, suggestedCents } = amount;
  const isUnclear = suggestedCents !== null;
  return (
    <Stack gap={2}>
      <TextField
        {...field}
        error={isUnclear ? t('didYouMean', { ns: 'errors', amount: money(suggestedCents) }) : field.error}
        label={label}
        hint={hint}
        inputMode="decimal"
        autoComplete="off"
        adornment="€"
      />
      {isUnclear && (
        <Button variant="secondary" onClick={() => amount.choose(suggestedCents)}>
          {t('amount.yes', { amount: money(suggestedCents) })}
        </Button>
      )}
    </Stack>
  );
}
