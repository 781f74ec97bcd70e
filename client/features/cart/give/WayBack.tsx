import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GuestPromise } from '#shared/contracts/direct-gifts';
import { ButtonLink } from '#client/ui/Button';

/** To the partner's page that the guest came from, or else to the list. */
export function WayBack({
  list,
  variant,
}: Pick<GuestPromise, 'list'> & { variant?: 'secondary' }): ReactNode {
  const { t } = useTranslation('cart');
  return (
    list && (
      <ButtonLink variant={variant} to={list.returnTo?.url ?? list.path}>
        {list.returnTo ? t('thankYou.backTo', { name: list.returnTo.name }) : t('backToList')}
      </ButtonLink>
    )
  );
}
