import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RecordedSale } from '#shared/contracts/staff-desk';
import { limits } from '#shared/limits';
import { useForm, useValues } from '#client/lib/form/use-form';
import { TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { validateText } from '../parts/validation';

interface Props {
  listId: string;
  sale: RecordedSale;
  onClose: () => void;
}

export function GiverDialog({ listId: id, sale, onClose }: Props): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const [values, onChange] = useValues({ giverName: sale.giverName ?? '', wishes: sale.wishes ?? '' });
  const form = useForm({
    values,
    onChange,
    errors: {
      giverName: validateText(values.giverName, { ...limits.giverName, min: 1 }),
      wishes: validateText(values.wishes, limits.wishes),
    },
    onSubmit: async () => {
      await send('PUT /staff/registries/{id}/sales/{saleId}/giver', {
        params: { id, saleId: sale.id },
        body: values,
      });
      toast(t('sales.corrected'));
      onClose();
    },
  });
  return (
    <FormDialog
      focusesField
      title={t('history.receipt', { receipt: sale.receipt })}
      action={t('common:action.save')}
      form={form}
      onClose={onClose}
    >
      <p>{t('sales.correctText')}</p>
      <TextField {...form.bind('giverName')} label={t('sale.giverName')} autoComplete="off" />
      <TextField {...form.bind('wishes')} label={t('sale.wishes')} optional autoComplete="off" />
    </FormDialog>
  );
}
