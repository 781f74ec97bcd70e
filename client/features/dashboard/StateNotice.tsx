import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { ButtonLink } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';

/** What keeps guests from giving, if anything does. */
export function StateNotice({ registry: { id, status, privacy } }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['dashboard', 'owner']);
  const isClosed = status === 'closed';
  if (!isClosed && privacy !== 'private') return null;
  const page = isClosed ? 'eventSettings' : 'privacy';
  const link = (
    <ButtonLink variant="quiet" to={paths.ownerPage(page, id)}>
      {t(`owner:sections.${page}`)}
    </ButtonLink>
  );
  return (
    <Notice tone="warning" action={link}>
      {t(isClosed ? 'reminder.closed' : 'reminder.private')}
    </Notice>
  );
}
