import { z } from 'zod';
import { languages } from '#shared/languages';
import { type Check, insist, Untestable, Warning } from './check-parts';
import { createStorefront } from './graphql-client';
import { inData } from './reply-parts';
import { takesStockAtShipment } from './restock';
import { channelIdsOf } from './settings';
import { persistentCartQuery } from './site-queries';

const checkoutSettings = inData(z.object({ guest_checkout_type: z.string().nullish() }));
const abandonedCartSettings = inData(z.object({ enable_notification: z.boolean().nullish() }));

/** The settings of the store's control panel that gift lists depend on. */
export const panelChecks: Check[] = [
  [
    { topic: 'guestCheckout', name: 'Guest checkout' },
    async ({ rest, connection }) => {
      for (const id of channelIdsOf(connection)) {
        const path = `/v3/checkouts/settings/channels/${id}`;
        const { guest_checkout_type: type } = await rest.request({ method: 'GET', path }, checkoutSettings);
        if (!type) throw new Untestable(`channel ${id} does not say whether it is allowed`);
        insist(
          type !== 'no_guest_checkout',
          `channel ${id} asks guests for an account; allow guest checkout`,
        );
      }
      return 'allowed';
    },
  ],
  [
    { topic: 'abandonedCarts', name: 'Abandoned-cart mail' },
    async ({ rest, connection }) => {
      const isOn = async (part: string): Promise<boolean | null | undefined> =>
        (
          await rest.request(
            { method: 'GET', path: `/v3/abandoned-carts/settings${part}` },
            abandonedCartSettings,
          )
        ).enable_notification;
      const forStore = await isOn('');
      for (const id of channelIdsOf(connection))
        if ((await isOn(`/channels/${id}`)) ?? forStore)
          throw new Warning(
            `on for channel ${id}, so guests are mailed links to carts that are gone; switch it off`,
          );
      return 'off';
    },
  ],
  [
    { topic: 'persistentCart', name: 'Persistent Cart' },
    async ({ connection, clock }) => {
      const storefront = createStorefront(connection, clock);
      for (const language of languages) {
        const isOn = await storefront(language, persistentCartQuery);
        const channel = `channel ${connection.channels[language]}`;
        if (isOn === null) throw new Untestable(`${channel} does not say whether it is on`);
        if (isOn)
          throw new Warning(
            `on for ${channel}, so a guest who signs in has the gifts merged into another cart; switch it off`,
          );
      }
      return 'off';
    },
  ],
  [
    { topic: 'stock', name: 'Stock' },
    async ({ rest }) => {
      if (await takesStockAtShipment(rest))
        throw new Warning(
          'taken only when an order ships, so gifts that the shop keeps stay on sale; have it taken when an order is placed',
        );
      return 'taken when an order is placed';
    },
  ],
];
