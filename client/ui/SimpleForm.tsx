import type { ComponentProps, ReactNode } from 'react';
import type { Submission } from '#client/lib/form/use-form';
import { Button } from './Button';
import { Stack } from './Layout';
import { ErrorNotice } from './Notice';
import styles from './SimpleForm.module.css';

interface SimpleFormProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'disabled'> {
  form: Submission;
  action: string;
  errorText?: string;
  /** The server takes it at the page's own address too, where no script runs. */
  method?: 'post';
  children: ReactNode;
}

/** A few fields, what went wrong if anything did, and one button. */
export function SimpleForm({
  form,
  action,
  errorText,
  method,
  children,
  ...button
}: SimpleFormProps): ReactNode {
  return (
    <form noValidate method={method} onSubmit={form.submit}>
      <Stack>
        {children}
        <ErrorNotice error={form.error} text={errorText} />
        <Button
          type="submit"
          {...button}
          className={button.size ? undefined : styles.submit}
          busy={form.busy}
        >
          {action}
        </Button>
      </Stack>
    </form>
  );
}
