import { GraphQLError } from 'graphql';
import { applyCertificate } from '../shop/bill';
import { findCart } from '../shop/carts';
import type { Shop } from '../shop/shop';

interface CertificateInput {
  input: { checkoutEntityId: string; data: { giftCertificateCode: string } };
}

export function checkoutMutations(shop: Shop, channelId: number): object {
  return {
    applyCheckoutGiftCertificate({ input }: CertificateInput): object {
      const cart = findCart(shop, input.checkoutEntityId);
      if (cart?.channelId !== channelId) throw new GraphQLError('The checkout was not found.');
      if (!applyCertificate(shop, cart, input.data.giftCertificateCode))
        throw new GraphQLError('The gift certificate is not valid, or has no balance.');
      return { checkout: { entityId: cart.id } };
    },
  };
}
