import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import type { Form } from '#client/lib/form/use-form';
import { Button } from '#client/ui/Button';
import { Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { ObstacleNotice } from '#client/entities/message/ObstacleNotice';
import { useSendingErrorText } from '#client/entities/message/use-sending-error-text';
import { useSendingObstacle } from '#client/entities/message/use-sending-obstacle';
import styles from './Share.module.css';

interface SendFormProps {
  registry: Registry;
  form: Pick<Form<unknown>, 'submit' | 'busy' | 'error'>;
  action: string;
  children: ReactNode;
}

export function SendForm({ registry, form, action, children }: SendFormProps): ReactNode {
  const errorText = useSendingErrorText();
  const obstacle = useSendingObstacle(registry);
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack>
        <ObstacleNotice registry={registry} />
        {children}
        {form.error !== null && <Notice tone="error">{errorText(form.error)}</Notice>}
        <Button type="submit" className={styles.send} busy={form.busy} disabled={obstacle !== null}>
          {action}
        </Button>
      </Stack>
    </form>
  );
}
