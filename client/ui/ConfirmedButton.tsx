import type { ComponentProps, ReactNode } from 'react';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useAction } from '#client/lib/use-action';
import { Button } from './Button';
import { confirm, type Question, showAlert } from './confirm';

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
  const errorText = useErrorText();
  const { run, busy } = useAction((error) =>
    showAlert({ title: question.action, message: errorText(error) }),
  );
  const ask = async (): Promise<void> => {
    if (await confirm(question)) run(onConfirmed);
  };
  return (
    <Button variant={variant} busy={busy} onClick={() => void ask()}>
      {question.action}
    </Button>
  );
}
