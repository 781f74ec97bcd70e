import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { limits, maxMoneyAmounts } from '#shared/limits';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { request } from '#client/lib/api/request';
import { validateAmount } from '#client/lib/form/use-amount';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Checkbox } from '#client/ui/Choices';
import { TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { Muted } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { cacheRegistry, revalidateItems } from '#client/entities/registry/api';
import styles from './Catalogue.module.css';

type AmountName = `amount${number}`;
type MoneyValues = Record<'takesMoney', boolean> & Record<AmountName, string>;

const names = Array.from({ length: maxMoneyAmounts }, (_, index): AmountName => `amount${index}`);

function byName<T>(valueOf: (name: AmountName, index: number) => T): Record<AmountName, T> {
  return Object.fromEntries(names.map((name, index) => [name, valueOf(name, index)]));
}

export function MoneySettingsDialog({
  registry,
  onClose,
}: {
  registry: Registry;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const { typedMoney } = useFormats();
  // Only what the owner changes is sent, so that the other owner's changes stay.
  const [{ moneyAmountsCents: offered, takesMoney: took }] = useState(registry);
  const [values, change] = useValues<MoneyValues>({
    takesMoney: registry.takesMoney,
    ...byName((_name, index) => (offered[index] ? typedMoney(offered[index]) : '')),
  });

  const save = async (): Promise<void> => {
    const amounts = names.flatMap((name) => parseTypedAmount(values[name] ?? '').cents ?? []);
    // Amounts that were left alone go on following the event's type.
    const moneyAmountsCents = amounts.join() === offered.join() ? undefined : amounts;
    const body = {
      takesMoney: values.takesMoney === took ? undefined : values.takesMoney,
      moneyAmountsCents,
    };
    await cacheRegistry(
      registry.id,
      await request('PATCH /registries/{id}', { params: { id: registry.id }, body }),
    );
    void revalidateItems();
    toast(t('money.saved'));
    onClose();
  };
  const form = useForm({
    values,
    onChange: change,
    errors: byName((name) =>
      values[name]?.trim() ? validateAmount(values[name], limits.giftCardCents) : null,
    ),
    errorContexts: byName(() => 'amount' as const),
    onSubmit: save,
  });

  return (
    <FormDialog title={t('money.title')} form={form} action={t('common:action.save')} onClose={onClose}>
      <Checkbox {...form.bind('takesMoney')} label={t('money.takes')} hint={t('money.takesHint')} />
      <div className={styles.amounts}>
        {names.map((name, index) => (
          <TextField
            key={name}
            {...form.bind(name)}
            label={t('money.amount', { number: index + 1 })}
            inputMode="decimal"
            autoComplete="off"
            adornment="€"
          />
        ))}
      </div>
      <Muted>{t('money.amountsHint')}</Muted>
    </FormDialog>
  );
}
