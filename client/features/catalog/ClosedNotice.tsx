import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';

export function ClosedNotice({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation('catalog');
  const toSettings = (
    <ButtonLink variant="quiet" to={paths.eventSettings(registryId)}>
      {t('closed.action')}
    </ButtonLink>
  );
  return (
    <Notice tone="warning" title={t('closed.title')} action={toSettings}>
      {t('closed.text')}
    </Notice>
  );
}
