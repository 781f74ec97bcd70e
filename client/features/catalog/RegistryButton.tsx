import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { paths } from '#shared/paths';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { Button, ButtonLink } from '#client/ui/Button';
import { useAccount } from '#client/entities/account/session';

/** Submits the product's form. A visitor is taken to log in first, and then back. */
export function RegistryButton({ onClick }: { onClick: () => void }): ReactNode {
  const { t } = useTranslation('catalog');
  const { pathname, search } = useLocation();
  const label = (
    <>
      <Gift />
      {t('shop.addToRegistry')}
    </>
  );
  return useAccount() ? (
    <Button type="submit" size="large" onClick={onClick}>
      {label}
    </Button>
  ) : (
    <ButtonLink size="large" to={withReturnAddress(paths.login, pathname + search)}>
      {label}
    </ButtonLink>
  );
}
