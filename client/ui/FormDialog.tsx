import { type ComponentProps, type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { isProblem } from '#client/lib/api/api-error';
import type { Submission } from '#client/lib/form/use-form';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { Button } from './Button';
import { Dialog, DialogActions, type DialogProps } from './Dialog';
import styles from './Dialog.module.css';
import { Stack } from './Layout';
import { ErrorNotice } from './Notice';
import { toast } from './toast';
import { useFirstField } from './use-first-field';

interface DialogFormProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'disabled'> {
  form: Submission;
  /** The submit button's label. Without one, nothing can be sent. */
  action: string | false;
  onClose: () => void;
  /** In place of Cancel. */
  other?: { label: string; onClick: () => void };
  /** Words for a failure that this form knows better. */
  failure?: Pick<ComponentProps<typeof ErrorNotice>, 'title' | 'text'>;
  /** For staff, to whom typing and Enter should be enough. On a phone the keyboard would hide the dialog. */
  focusesField?: boolean;
  children: ReactNode;
}

/** The form of a dialog that first has to load something. */
export function DialogForm(props: DialogFormProps): ReactNode {
  const { form, action, variant, disabled, onClose, other, failure, focusesField = false, children } = props;
  const { t } = useTranslation();
  const errorText = useErrorText();
  const element = useFirstField(focusesField);

  // A try whose reply was lost went through, and the form has been changed since. Sending it again would do it twice.
  const wasDone = isProblem(form.error, 'idempotency_key_reused');
  const finish = useEffectEvent(() => {
    toast(errorText(form.error), 'info');
    onClose();
  });
  useEffect(() => void (wasDone && finish()), [wasDone]);

  return (
    <form ref={element} noValidate onSubmit={form.submit}>
      <Stack>
        {children}
        <div className={styles.footer}>
          <ErrorNotice error={form.error} {...failure} />
          <DialogActions>
            <Button variant="secondary" disabled={form.busy} onClick={other?.onClick ?? onClose}>
              {other?.label ?? t('action.cancel')}
            </Button>
            {action && (
              <Button type="submit" variant={variant} disabled={disabled} busy={form.busy}>
                {action}
              </Button>
            )}
          </DialogActions>
        </div>
      </Stack>
    </form>
  );
}

export function FormDialog({
  title,
  shape,
  ...form
}: DialogFormProps & Pick<DialogProps, 'title' | 'shape'>): ReactNode {
  return (
    <Dialog keepsTyping title={title} shape={shape} onClose={form.onClose}>
      <DialogForm {...form} />
    </Dialog>
  );
}
