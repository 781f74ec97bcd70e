import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import { validateAmount } from '#client/lib/form/use-amount';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Checkbox } from '#client/ui/Choices';
import { TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { correctGift } from './api';

interface Props {
  registryId: string;
  gift: Gift;
  onClose: () => void;
}

export function CorrectDialog({ registryId, gift, onClose }: Props): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const { typedMoney } = useFormats();
  const isMoney = gift.takes === 'amount';
  const wasAnnounced = gift.takes === 'promise' || gift.reference !== undefined;
  const [values, change] = useValues({
    giverName: gift.giverName ?? '',
    amountCents: isMoney ? typedMoney(gift.amountCents) : '',
    description: gift.description ?? '',
    received: gift.status === 'received',
  });
  const form = useForm({
    values,
    onChange: change,
    errors: {
      giverName: checkLength(tidyLine(values.giverName), { ...limits.giverName, min: 1 }),
      amountCents: isMoney ? validateAmount(values.amountCents, limits.directCents) : null,
      description: checkLength(tidyLine(values.description), limits.giftDescription),
    },
    errorContexts: { amountCents: 'amount' },
    onSubmit: async () => {
      await correctGift(registryId, gift.id, {
        ...values,
        received: values.received === (gift.status === 'received') ? undefined : values.received,
        amountCents: parseTypedAmount(values.amountCents).cents ?? undefined,
      });
      onClose();
    },
  });
  return (
    <FormDialog title={t('direct.correct')} form={form} action={t('common:action.save')} onClose={onClose}>
      <TextField {...form.bind('giverName')} label={t('record.giver')} autoComplete="off" />
      {isMoney && (
        <TextField
          {...form.bind('amountCents')}
          label={t('record.amount')}
          inputMode="decimal"
          adornment="€"
        />
      )}
      <TextField {...form.bind('description')} optional autoComplete="off" label={t('record.description')} />
      {wasAnnounced && <Checkbox {...form.bind('received')} label={t('direct.arrived')} />}
    </FormDialog>
  );
}
