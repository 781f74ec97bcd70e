import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import type { Submission } from '#client/lib/form/use-form';
import { Button } from '#client/ui/Button';
import { Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { ObstacleNotice } from '#client/entities/message/ObstacleNotice';
import { useSendingErrorText } from '#client/entities/message/use-sending-error-text';
import { useSendingObstacle } from '#client/entities/message/use-sending-obstacle';
import styles from './Share.module.css';

interface SendFormProps {
  registry: Registry;
  form: Submission;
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
        <ErrorNotice error={form.error} text={errorText(form.error)} />
        <Button type="submit" className={styles.send} busy={form.busy} disabled={obstacle !== null}>
          {action}
        </Button>
      </Stack>
    </form>
  );
}
