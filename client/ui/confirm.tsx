import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { createStore, useStore } from '#client/lib/store';
import { type Action, useAction } from '#client/lib/use-action';
import { useIsMounted } from '#client/lib/use-is-mounted';
import { Button } from './Button';
import { Dialog, DialogActions } from './Dialog';

interface Message {
  title: string;
  message: ReactNode;
}

export interface Question extends Message {
  /** Says what agreeing does, such as "Remove". */
  action: string;
  /** In place of "Cancel". */
  cancelLabel?: string;
  destructive?: boolean;
}

const asked = createStore<(Message & Partial<Question> & { answer: (agreed: boolean) => void }) | null>(null);

function ask(question: Message | Question): Promise<boolean> {
  asked.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean): void => {
      asked.set(null);
      resolve(agreed);
    };
    asked.set({ ...question, answer });
  });
}

export function confirm(question: Question): Promise<boolean> {
  return ask(question);
}

/** For a question that follows a request: once the component has gone, nothing is asked and the answer is no. */
export function useConfirm(): typeof confirm {
  const isMounted = useIsMounted();
  return async (question) => isMounted() && confirm(question);
}

export function showAlert(message: Message): void {
  void ask(message);
}

/** For a button with no place for a notice beside it. */
export function useActionWithAlert(title: string): Action {
  const errorText = useErrorText();
  return useAction((error) => showAlert({ title, message: errorText(error) }));
}

export function ConfirmHost(): ReactNode {
  const { t } = useTranslation();
  const question = useStore(asked);
  if (!question) return null;
  const { title, message, action, cancelLabel, destructive, answer } = question;
  return (
    <Dialog role="alertdialog" title={title} onClose={() => answer(false)}>
      <div>{message}</div>
      <DialogActions>
        {action && (
          <Button variant="secondary" onClick={() => answer(false)}>
            {cancelLabel ?? t('action.cancel')}
          </Button>
        )}
        <Button variant={destructive ? 'danger' : 'primary'} onClick={() => answer(true)}>
          {action ?? t('action.ok')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
