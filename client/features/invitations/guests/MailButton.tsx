import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Audience } from '#shared/contracts/invitations';
import type { Registry } from '#shared/contracts/registries';
import { Button } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { useSendingObstacle } from '#client/entities/message/use-sending-obstacle';
import { useInvite } from '../use-invite';

/** Nothing while there is nobody to write to. */
export function MailButton({
  registry,
  to,
  count,
}: {
  registry: Registry;
  to: Audience['to'];
  count: number;
}): ReactNode {
  const { t } = useTranslation(['guests', 'sharing']);
  const invite = useInvite(registry.id);
  const isBlocked = useSendingObstacle(registry) !== null;
  const { run, busy } = useActionWithAlert(t('sharing:invite.failed'));
  if (count === 0) return null;
  const question = to === 'notSent' ? t('sharing:invite.new', { count }) : t(`mail.${to}Question`, { count });
  return (
    <Button
      variant={to === 'notSent' || to === 'outdated' ? 'primary' : 'secondary'}
      disabled={isBlocked}
      busy={busy}
      onClick={() => run((attempt) => invite({ to }, question, attempt))}
    >
      {!busy && <Send />}
      {t(`mail.${to}`, { count })}
    </Button>
  );
}
