import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';
import { useSendingObstacle } from './use-sending-obstacle';

/** Nothing while messages can be sent. */
export function ObstacleNotice({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['sharing', 'owner']);
  const obstacle = useSendingObstacle(registry);
  if (!obstacle) return null;
  const settings = (
    <ButtonLink variant="secondary" to={paths.ownerPage('privacy', registry.id)}>
      {t('owner:sections.privacy')}
    </ButtonLink>
  );
  return (
    <Notice tone="warning" action={obstacle === 'private' && settings}>
      {t(`obstacle.${obstacle}`)}
    </Notice>
  );
}
