import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { type OwnerPage, paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';
import { requestableUnits, useReceiving } from '#client/entities/receiving/api';

/** What keeps guests from giving, and the gifts and money that are waiting. */
export function Reminders({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['dashboard', 'owner']);
  const { money, date } = useFormats();
  const { data: receiving } = useReceiving(registry.id);
  const balanceCents = receiving?.payout.collectableCents ?? 0;
  const held = receiving ? requestableUnits(receiving) : 0;
  const automaticOn = receiving?.automaticDeliveryOn;
  const linkTo = (page: OwnerPage): ReactNode => (
    <ButtonLink variant="quiet" to={paths.ownerPage(page, registry.id)}>
      {t(`owner:sections.${page}`)}
    </ButtonLink>
  );
  return (
    <>
      {registry.status === 'closed' && (
        <Notice tone="warning" action={linkTo('eventSettings')}>
          {t('reminder.closed')}
        </Notice>
      )}
      {registry.status === 'open' && registry.privacy === 'private' && (
        <Notice tone="warning" action={linkTo('privacy')}>
          {t('reminder.private')}
        </Notice>
      )}
      {held > 0 && (
        <Notice action={linkTo('gifts')}>
          {t('reminder.held', { count: held })}{' '}
          {automaticOn && t('reminder.automatic', { date: date(automaticOn) })}
        </Notice>
      )}
      {balanceCents > 0 && (
        <Notice action={linkTo('gifts')}>{t('reminder.money', { amount: money(balanceCents) })}</Notice>
      )}
    </>
  );
}
