import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button';
import { confirm, type Question, useActionWithAlert } from './confirm';

interface ConfirmedButtonProps extends Pick<ComponentProps<typeof Button>, 'variant'> {
  /** Its `action` is also the button's label. */
  question: Question;
  onConfirmed: () => Promise<unknown>;
}

/** Asks first, and reports a failure in an alert. */
export function ConfirmedButton({
  question,
  onConfirmed,
  variant = 'secondary',
}: ConfirmedButtonProps): ReactNode {
  const { run, busy } = useActionWithAlert(question.action);
  const ask = async (): Promise<void> => {
    if (await confirm(question)) run(onConfirmed);
  };
  return (
    <Button variant={variant} busy={busy} onClick={() => void ask()}>
      {question.action}
    </Button>
  );
}
