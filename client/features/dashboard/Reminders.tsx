import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { type OwnerPage, paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';
import { useGiftCards } from '#client/entities/gift/use-gift-cards';

/** What keeps guests from giving, and money that is waiting. */
export function Reminders({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['dashboard', 'owner']);
  const { money } = useFormats();
  const balanceCents = useGiftCards(registry.id).data?.statement.balanceCents ?? 0;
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
      {registry.privacy === 'private' && (
        <Notice tone="warning" action={linkTo('privacy')}>
          {t('reminder.private')}
        </Notice>
      )}
      {balanceCents > 0 && (
        <Notice action={linkTo('giftCards')}>{t('reminder.money', { amount: money(balanceCents) })}</Notice>
      )}
    </>
  );
}
