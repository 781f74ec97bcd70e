import type { ReactNode } from 'react';
import type { Range } from '#shared/limits';
import { useAmount } from '#client/lib/form/use-amount';
import { useSubmission } from '#client/lib/form/use-form';
import { AmountField } from './AmountField';
import type { DialogProps } from './Dialog';
import { FormDialog } from './FormDialog';

interface AmountDialogProps extends Pick<DialogProps, 'title' | 'onClose'> {
  label: string;
  hint?: string;
  action: string;
  range: Range;
  initialCents: number;
  onSubmit: (cents: number) => unknown;
}

/** Asks for one amount, and closes once it has been taken. */
export function AmountDialog({
  label,
  hint,
  range,
  initialCents,
  onSubmit,
  ...dialog
}: AmountDialogProps): ReactNode {
  const amount = useAmount(range, initialCents);
  const form = useSubmission(async () => {
    const cents = amount.check();
    if (cents === null) return;
    await onSubmit(cents);
    dialog.onClose();
  });
  return (
    <FormDialog {...dialog} form={form}>
      <AmountField amount={amount} label={label} hint={hint} />
    </FormDialog>
  );
}
