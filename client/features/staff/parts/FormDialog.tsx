import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Form } from '#client/lib/form/use-form';
import { Button } from '#client/ui/Button';
import { Dialog, DialogActions } from '#client/ui/Dialog';
import { Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { useFirstField } from './use-first-field';

interface FormDialogProps extends Pick<ComponentProps<typeof Dialog>, 'title' | 'onClose' | 'shape'> {
  form: Pick<Form<unknown>, 'submit' | 'busy' | 'error'>;
  action: string;
  children: ReactNode;
}

/** Opens with the focus in its first field, so that typing and Enter are enough. */
export function FormDialog({ form, action, children, ...dialog }: FormDialogProps): ReactNode {
  const { t } = useTranslation();
  const element = useFirstField();
  return (
    <Dialog {...dialog}>
      <form ref={element} noValidate onSubmit={form.submit}>
        <Stack gap={3}>
          {children}
          <ErrorNotice error={form.error} />
          <DialogActions>
            <Button variant="secondary" onClick={dialog.onClose}>
              {t('action.cancel')}
            </Button>
            <Button type="submit" busy={form.busy}>
              {action}
            </Button>
          </DialogActions>
        </Stack>
      </form>
    </Dialog>
  );
}
