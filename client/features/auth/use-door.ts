import { useEffect } from 'react';
import { accountPages } from '#shared/account-pages';
import { useSite } from '#client/lib/api/site';

/** Before the site opens, the server decides who sees a page, so leaving the account pages must ask it. */
export function useDoor(): void {
  const isShut = useSite()?.isOpen === false;
  useEffect(
    () => () => {
      if (isShut && !accountPages.includes(window.location.pathname)) window.location.reload();
    },
    [isShut],
  );
}
