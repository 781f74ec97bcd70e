import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { addToCart } from '../../lib/cart/cart';
import { usePageTitle } from '../../lib/use-page-title';
import { type Added, AddedDialog } from '../../ui/AddedDialog';
import { confirmCartReplacement } from '../../ui/confirm-cart-replacement';
import { Page, PageHeading } from '../../ui/Layout';
import { Catalogue } from './Catalogue';
import type { Destination } from './destination';
import { useOpenedProduct } from './use-opened-product';

/** Personal shopping: the catalogue with no registry. */
export function ShopPage(): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  usePageTitle(t('common:nav.shop'));
  const [added, setAdded] = useState<Added | null>(null);
  const isChoosing = useOpenedProduct().productId !== null;

  const take: Destination['take'] = async ({ id: productId }, { variantId, options, quantity }) => {
    if (!(await confirmCartReplacement(null))) return false;
    const cart = await addToCart(null, { productId, variantId, options, quantity });
    const line = cart.lines.findLast(
      (priced) => priced.productId === productId && (!variantId || priced.variantId === variantId),
    );
    setAdded({ cart, line });
    return true;
  };

  return (
    <Page>
      <PageHeading title={t('common:nav.shop')} lead={t('shop.lead')} />
      <Catalogue destination={{ registry: null, items: [], take }} />
      {added && !isChoosing && <AddedDialog {...added} onClose={() => setAdded(null)} />}
    </Page>
  );
}
