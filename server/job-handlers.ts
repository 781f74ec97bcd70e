import type { AppContext } from './app-context';
import { sendPasswordReset } from './features/accounts/password-changes';
import { purgeTokensAndCodes } from './features/accounts/service';
import { purgeUnlistedOffers } from './features/catalog/queries';
import { followEdit } from './features/checkout/cart-edits';
import { mailAwaitedOrder } from './features/checkout/orders/awaited';
import { createCatchUp } from './features/checkout/orders/catch-up';
import { mailDigest } from './features/checkout/digest/service';
import { createOrderPoll } from './features/checkout/orders/poll';
import { pollRefunds } from './features/checkout/orders/refund-notices';
import { callsForAnOrder, syncOrder, syncQueuedOrder } from './features/checkout/orders/sync';
import { dropUnpaidCart, purgeUnpaidCheckouts } from './features/checkout/unpaid-carts';
import { remindOfPromises } from './features/direct-gifts/promises';
import { checkCardBalances } from './features/gift-money/card-balances';
import { issueCards } from './features/gift-money/issue-cards';
import { queueCardIssue } from './features/gift-money/ledger';
import { findCard } from './features/gift-money/queries';
import { sweepRegistriesOf } from './features/gift-money/sweep';
import { matchNewReplies } from './features/invitations/reply-link/matching';
import { deliverInvitation } from './features/invitations/service';
import { deliverShare } from './features/invitations/sharing/delivery';
import { purgeEvents } from './features/partners/feed/service';
import { sendWebhooks } from './features/partners/webhooks/delivery';
import { eraseAccount } from './features/personal-data/deletion';
import { erasePersonalData } from './features/personal-data/tables';
import { followUp } from './features/receiving/closing/follow-up';
import { mailEmptiedDelivery } from './features/receiving/deliveries/mails';
import { recordShipments } from './features/receiving/deliveries/shipments';
import { recordExchanges } from './features/receiving/exchange-records';
import { tendBankAccounts } from './features/registries/bank-account/state';
import { purgeAuthorizationCodes } from './features/registries/connect/exchange';
import { remindOfEnd } from './features/registries/lifecycle';
import { deliverThanks } from './features/registry-view/thanks/mailing';
import { indexRegistry, reindexBatch } from './features/search/indexing';
import { purgeUnclaimedLists } from './features/staff/help/queries';
import { restoreSale } from './features/staff/till/restore';
import { resolveFlag } from './platform/alerts/flags';
import { watchAlerts } from './platform/alerts/watch';
import { backUpIfDue } from './platform/backups/schedule';
import { purgeExpired } from './platform/housekeeping';
import type { JobHandlers, JobIdentity } from './platform/jobs/kinds';
import type { Mailer } from './platform/mail/mailer';
import { sendOnce, waitWhilePaused } from './platform/mail/outgoing';
import { sendSms } from './platform/sms';
import type { Urgency } from './store/store';
import { yielding } from './store/yielding';

export function jobHandlers(ctx: AppContext, mailer: Mailer, webhookUrl: string): JobHandlers {
  const pollOrders = createOrderPoll(ctx);
  const catchUp = createCatchUp(ctx);
  /** For work that is urgent, or asks the quota for each of its steps. */
  const atStore = (work: () => Promise<unknown>): Promise<void> => yielding(ctx.clock, work);
  const spending = (urgency: Urgency, calls: number, work: () => Promise<unknown>): Promise<void> =>
    atStore(() => ctx.store.quota.spend(urgency, calls, work));
  const queueIssue = async (id?: string): Promise<void> => {
    if (id) await queueCardIssue({ jobs: ctx.jobs, registry: { id } });
  };
  /** These record the outcome and count their failures, so they wait before they begin. */
  const toGuest =
    <Payload>(
      deliver: (ctx: AppContext, mailer: Mailer, payload: Payload, attempt: number) => Promise<void>,
    ) =>
    async (payload: Payload, attempt: number, job: JobIdentity): Promise<void> => {
      await waitWhilePaused(ctx);
      const send: Mailer['send'] = (mail) => sendOnce(ctx, job, mail.to, () => mailer.send(mail));
      await deliver(ctx, { send }, payload, attempt);
    };
  return {
    'send-mail': (mail, _attempt, job) =>
      sendOnce(ctx, mail.occasion ?? job, mail.to, () => mailer.send(mail)),
    'mail-card': (mail, _attempt, job) => sendOnce(ctx, job, mail.to, () => mailer.send(mail)),
    async 'send-password-reset'({ email }) {
      // Its code would expire while the mail waited.
      if (email !== ctx.config.operatorEmail) await waitWhilePaused(ctx);
      await sendPasswordReset(ctx, email);
    },
    'send-invitation': toGuest(deliverInvitation),
    'send-share': (share, attempt, job) =>
      sendOnce(ctx, job, share.message.to, () => deliverShare(ctx, mailer, share, attempt)),
    'send-thanks': toGuest(deliverThanks),
    'send-sms': (sms, _attempt, job) => sendOnce(ctx, job, sms.to, () => sendSms(ctx.config.sms, sms)),
    'send-webhooks': ({ partnerId }) => sendWebhooks(ctx, partnerId),

    'issue-cards': ({ registryId }) => spending('guest', 3, () => issueCards(ctx, registryId)),
    'issue-card': async ({ cardId }) => queueIssue((await findCard(ctx.db, cardId))?.registry_id),
    'recover-cards': ({ registryId }) => queueIssue(registryId),
    sweep: ({ registryId }) => followUp(ctx, registryId),
    'restore-till-sale': (sale) => restoreSale(ctx, sale),
    'poll-orders': (_nothing, attempt) => atStore(() => catchUp(attempt).then(pollOrders)),
    'poll-refunds': () => atStore(() => pollRefunds(ctx)),

    async 'sync-order'({ orderId }) {
      await atStore(() => syncQueuedOrder(ctx, orderId));
      await resolveFlag(ctx, { kind: 'order-unread', subject: orderId });
    },
    'follow-cart': ({ checkoutId }) => spending('background', 3, () => followEdit(ctx, checkoutId)),
    'reread-order': ({ orderId }) => spending('background', callsForAnOrder, () => syncOrder(ctx, orderId)),
    'inspect-order': ({ orderId }) => spending('idle', 2, () => syncOrder(ctx, orderId)),

    'record-shipments': ({ deliveryId }) => atStore(() => recordShipments(ctx, deliveryId)),
    'record-exchanges': ({ orderId }) => spending('background', 6, () => recordExchanges(ctx, orderId)),
    'mail-emptied-delivery': ({ deliveryId }) => mailEmptiedDelivery(ctx, deliveryId),
    'mail-awaited-order': ({ orderId }) => mailAwaitedOrder(ctx, orderId),
    'mail-digest': ({ userId }) => mailDigest(ctx, userId),
    'drop-cart': ({ checkoutId }) => atStore(() => dropUnpaidCart(ctx, checkoutId)),
    'mark-order': ({ orderId, mark }) => spending('background', 2, () => ctx.store.markOrder(orderId, mark)),
    'add-subscriber': ({ language, email }) =>
      spending('background', 2, () => ctx.store.subscribe(language, email)),
    'remove-subscriber': ({ email }) => spending('background', 2, () => ctx.store.unsubscribe(email)),
    'email-confirmed': ({ userId }) => sweepRegistriesOf(ctx, userId),
    'erase-account': ({ userId }) => eraseAccount(ctx, userId),
    'match-replies': ({ registryId }) => matchNewReplies(ctx, registryId),
    'forget-guests': ({ registryId }) => erasePersonalData(ctx, registryId, 'listDeleted'),
    'forget-staff-notes': ({ registryId }) => erasePersonalData(ctx, registryId, 'accountErased'),
    'remind-of-end': ({ registryId }) => remindOfEnd(ctx, registryId),
    'index-registry': ({ registryId }) => indexRegistry(ctx, registryId),
    reindex: ({ afterId }) => reindexBatch(ctx, afterId),
    'watch-alerts': () => watchAlerts(ctx),
    'tend-bank-accounts': () => tendBankAccounts(ctx),
    'remind-of-promises': () => remindOfPromises(ctx),
    'back-up': () => backUpIfDue(ctx),
    'check-card-balances': () => atStore(() => checkCardBalances(ctx)),
    'repair-webhooks': () =>
      spending('background', 2, () => ctx.store.repairWebhooks(webhookUrl, ctx.secrets.webhook)),
    async 'purge-expired'() {
      await purgeExpired(ctx);
      await purgeTokensAndCodes(ctx);
      await purgeAuthorizationCodes(ctx);
      await purgeUnpaidCheckouts(ctx);
      await purgeUnclaimedLists(ctx);
      await purgeEvents(ctx);
    },
    'purge-prices': () => purgeUnlistedOffers(ctx.db),
  };
}
