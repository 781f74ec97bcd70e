import type { ReactNode, SubmitEvent } from 'react';
import type { Range } from '#shared/limits';
import { useAmount } from '#client/lib/form/use-amount';
import { useHistoryEntry } from '#client/lib/routing/use-history-entry';
import { useAction } from '#client/lib/use-action';
import { AmountField } from './AmountField';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Stack } from './Layout';
import { ErrorNotice } from './Notice';

interface AmountDialogProps {
  title: string;
  label: string;
  hint?: string;
  action: string;
  range: Range;
  initialCents: number;
  onSubmit: (cents: number) => unknown;
  onClose: () => void;
}

/** Asks for one amount, and closes once it has been taken. */
export function AmountDialog(props: AmountDialogProps): ReactNode {
  const { title, label, hint, action, range, initialCents, onSubmit, onClose } = props;
  const close = useHistoryEntry(onClose);
  const amount = useAmount(range, initialCents);
  const { run, busy, error } = useAction();

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const cents = amount.check();
    if (cents === null) return;
    run(async () => {
      await onSubmit(cents);
      close();
    });
  };

  return (
    <Dialog title={title} onClose={close}>
      <form noValidate onSubmit={submit}>
        <Stack>
          <AmountField amount={amount} label={label} hint={hint} />
          <ErrorNotice error={error} />
          <Button type="submit" size="large" busy={busy}>
            {action}
          </Button>
        </Stack>
      </form>
    </Dialog>
  );
}
