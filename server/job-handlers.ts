import { sendPasswordReset } from './features/accounts/password-changes';
import { purgeTokensAndCodes } from './features/accounts/service';
import type { Shop } from './features/catalog/catalog';
import { createOrderPoll } from './features/checkout/orders/poll';
import { syncOrder } from './features/checkout/orders/sync';
import { dropUnpaidCart } from './features/checkout/unpaid-carts';
import { issueCard } from './features/gift-money/issue-card';
import { recoverCards } from './features/gift-money/recover-cards';
import { sweep, sweepRegistriesOf } from './features/gift-money/sweep';
import { deliverInvitation, forgetGuests } from './features/invitations/invitations';
import { eraseAccount } from './features/personal-data/deletion';
import { flagHeldGifts } from './features/registries/held-gifts';
import { remindOfEnd } from './features/registries/lifecycle';
import { indexRegistry } from './features/search/service';
import { hour, minute } from './platform/clock';
import { purgeExpired } from './platform/housekeeping';
import type { JobHandlers } from './platform/jobs/kinds';
import type { Mailer } from './platform/mail/mailer';
import { sendSms } from './platform/sms';

export function jobHandlers(shop: Shop, mailer: Mailer, webhookUrl: string): JobHandlers {
  return {
    'send-mail': { run: (mail) => mailer.send(mail) },
    'mail-card': { run: (mail) => mailer.send(mail), carriesMoney: true },
    'send-sms': { run: (sms) => sendSms(shop.config.sms, sms) },
    'add-subscriber': { run: ({ language, email }) => shop.store.subscribe(language, email) },
    'purge-expired': {
      async run() {
        await purgeExpired(shop);
        await purgeTokensAndCodes(shop);
      },
      everyMs: hour,
    },
    'send-password-reset': { run: ({ email }) => sendPasswordReset(shop, email) },
    'erase-account': { run: ({ userId }) => eraseAccount(shop, userId) },
    'remind-of-end': { run: ({ registryId }) => remindOfEnd(shop, registryId) },
    'index-registry': { run: ({ registryId }) => indexRegistry(shop, registryId) },
    'send-invitation': { run: ({ guestId }, attempt) => deliverInvitation(shop, mailer, guestId, attempt) },
    'forget-guests': { run: ({ registryId }) => forgetGuests(shop.db, registryId) },
    'email-confirmed': { run: ({ userId }) => sweepRegistriesOf(shop, userId) },
    'issue-card': { run: ({ cardId }) => issueCard(shop, cardId), carriesMoney: true },
    'recover-cards': {
      run: ({ registryId, itemId }) => recoverCards(shop, registryId, itemId),
      carriesMoney: true,
    },
    sweep: {
      async run({ registryId }) {
        await sweep(shop, registryId);
        await flagHeldGifts(shop, registryId);
      },
      carriesMoney: true,
    },
    'sync-order': { run: ({ orderId }) => syncOrder(shop, orderId), carriesMoney: true },
    'poll-orders': { run: createOrderPoll(shop), everyMs: minute, carriesMoney: true },
    'repair-webhooks': {
      run: () => shop.store.repairWebhooks(webhookUrl, shop.secrets.webhook),
      everyMs: hour,
    },
    'drop-cart': { run: ({ checkoutId }) => dropUnpaidCart(shop, checkoutId) },
  };
}
