import { t } from 'i18next';
import { confirm } from '#client/ui/confirm';
import { wouldReplaceCart } from './cart';

/** A cart serves one registry. True when gifts of this one may go in. */
export async function confirmCartReplacement(registryId: string | null): Promise<boolean> {
  if (!wouldReplaceCart(registryId)) return true;
  return confirm({
    title: t('replaceCart.title'),
    message: t('replaceCart.message'),
    action: t('replaceCart.action'),
  });
}
