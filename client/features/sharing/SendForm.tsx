import type { ReactNode } from 'react';
import type { Registry } from '#shared/contracts/registries';
import type { Submission } from '#client/lib/form/use-form';
import { SimpleForm } from '#client/ui/SimpleForm';
import { ObstacleNotice } from '#client/entities/message/ObstacleNotice';
import { useSendingErrorText } from '#client/entities/message/use-sending-error-text';
import { useSendingObstacle } from '#client/entities/message/use-sending-obstacle';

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
    <SimpleForm form={form} action={action} disabled={obstacle !== null} errorText={errorText(form.error)}>
      <ObstacleNotice registry={registry} />
      {children}
    </SimpleForm>
  );
}
