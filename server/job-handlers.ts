import type { AppContext } from './app-context';
import { sendPasswordReset } from './features/accounts/password-changes';
import { purgeTokensAndCodes } from './features/accounts/service';
import { purgeUnlistedOffers } from './features/catalog/queries';
import { followEdit } from './features/checkout/cart-edits';
import { createCatchUp } from './features/checkout/orders/catch-up';
import { createOrderInspection } from './features/checkout/orders/inspect';
import { createOrderPoll } from './features/checkout/orders/poll';
import { syncOrder } from './features/checkout/orders/sync';
import { dropUnpaidCart, purgeUnpaidCheckouts } from './features/checkout/unpaid-carts';
import { checkCardBalances } from './features/gift-money/card-balances';
import { issueCards } from './features/gift-money/issue-cards';
import { queueCardIssue } from './features/gift-money/ledger';
import { findCard } from './features/gift-money/queries';
import { sweepRegistriesOf } from './features/gift-money/sweep';
import { deleteGuestData, deliverInvitation } from './features/invitations/service';
import { deliverShare } from './features/invitations/sharing/delivery';
import { eraseAccount } from './features/personal-data/deletion';
import { followUp } from './features/receiving/closing/follow-up';
import { mailEmptiedDelivery } from './features/receiving/deliveries/mails';
import { recordShipments } from './features/receiving/deliveries/shipments';
import { recordExchanges } from './features/receiving/exchanges';
import { remindOfEnd } from './features/registries/lifecycle';
import { withRegistryLock } from './features/registries/lock-queries';
import { deliverThanks } from './features/registry-view/thanks/mailing';
import { deleteThanks } from './features/registry-view/thanks/queries';
import { indexRegistry, reindexBatch } from './features/search/indexing';
import { deleteNotesAndReports } from './features/staff/queries';
import { restoreSale } from './features/staff/till/restore';
import { resolveFlag } from './platform/alerts/flags';
import { watchAlerts } from './platform/alerts/watch';
import { backUpIfDue } from './platform/backups/schedule';
import { day, hour, minute } from './platform/clock';
import { purgeExpired } from './platform/housekeeping';
import type { JobHandlers, JobIdentity } from './platform/jobs/kinds';
import type { Mailer } from './platform/mail/mailer';
import { sendOnce, waitWhilePaused } from './platform/mail/outgoing';
import { sendSms } from './platform/sms';
import { withUrgency, yielding } from './store/urgency';

const callsForAnOrder = 6;

export function jobHandlers(ctx: AppContext, mailer: Mailer, webhookUrl: string): JobHandlers {
  const background = withUrgency(ctx, 'background');
  const pollOrders = createOrderPoll(background);
  // Guests are waiting for it, and the calls that are kept for their checkouts are otherwise unused.
  const catchUp = createCatchUp(ctx);
  const idle = withUrgency(ctx, 'idle');
  const inspectOrder = createOrderInspection(idle);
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
    'send-mail': {
      run: (mail, _attempt, job) => sendOnce(ctx, mail.occasion ?? job, mail.to, () => mailer.send(mail)),
    },
    'mail-card': {
      run: (mail, _attempt, job) => sendOnce(ctx, job, mail.to, () => mailer.send(mail)),
      carriesMoney: true,
    },
    'send-sms': {
      run: (sms, _attempt, job) => sendOnce(ctx, job, sms.to, () => sendSms(ctx.config.sms, sms)),
    },
    'add-subscriber': {
      run: ({ language, email }) => yielding(() => background.store.subscribe(language, email)),
    },
    'purge-expired': {
      async run() {
        await purgeExpired(ctx);
        await purgeTokensAndCodes(ctx);
        await purgeUnpaidCheckouts(ctx);
      },
      everyMs: hour,
    },
    'purge-prices': { run: () => purgeUnlistedOffers(ctx.db), everyMs: day },
    'watch-alerts': { run: () => watchAlerts(ctx), everyMs: minute },
    'back-up': { run: () => backUpIfDue(ctx), everyMs: hour },
    'send-password-reset': {
      async run({ email }) {
        // Its code would expire while the mail waited.
        if (email !== ctx.config.operatorEmail) await waitWhilePaused(ctx);
        await sendPasswordReset(ctx, email);
      },
    },
    'erase-account': { run: ({ userId }) => eraseAccount(ctx, userId) },
    'remind-of-end': { run: ({ registryId }) => remindOfEnd(ctx, registryId) },
    reindex: { run: ({ afterId }) => reindexBatch(ctx, afterId) },
    'check-card-balances': { run: () => yielding(() => checkCardBalances(idle)), everyMs: hour },
    'forget-staff-notes': {
      run: ({ registryId }) => withRegistryLock(ctx, registryId, deleteNotesAndReports),
    },
    'index-registry': { run: ({ registryId }) => indexRegistry(ctx, registryId) },
    'send-invitation': { run: toGuest(deliverInvitation) },
    'send-share': {
      run: (share, attempt, job) =>
        sendOnce(ctx, job, share.message.to, () => deliverShare(ctx, mailer, share, attempt)),
    },
    'send-thanks': { run: toGuest(deliverThanks) },
    'forget-guests': {
      async run({ registryId }) {
        await deleteGuestData(ctx, registryId);
        await withRegistryLock(ctx, registryId, deleteThanks);
      },
    },
    'email-confirmed': { run: ({ userId }) => sweepRegistriesOf(ctx, userId) },
    'issue-cards': {
      run: ({ registryId }) => yielding(() => issueCards(background, registryId)),
      carriesMoney: true,
    },
    'issue-card': {
      run: async ({ cardId }) => queueIssue((await findCard(ctx.db, cardId))?.registry_id),
      carriesMoney: true,
    },
    'recover-cards': { run: ({ registryId }) => queueIssue(registryId), carriesMoney: true },
    sweep: { run: ({ registryId }) => followUp(ctx, registryId), carriesMoney: true },
    'record-shipments': {
      run: ({ deliveryId }) => yielding(() => recordShipments(background, deliveryId)),
      carriesMoney: true,
    },
    'mail-emptied-delivery': { run: ({ deliveryId }) => mailEmptiedDelivery(ctx, deliveryId) },
    'record-exchanges': {
      run: ({ orderId }) => yielding(() => recordExchanges(background, orderId)),
      carriesMoney: true,
    },
    'reread-order': { run: ({ orderId }) => yielding(() => syncOrder(idle, orderId)), carriesMoney: true },
    'remove-subscriber': { run: ({ email }) => yielding(() => background.store.unsubscribe(email)) },
    'sync-order': {
      async run({ orderId }) {
        await yielding(() =>
          background.store.withRoomFor(callsForAnOrder, () => syncOrder(background, orderId)),
        );
        await resolveFlag(ctx, { kind: 'order-unread', subject: orderId });
      },
      carriesMoney: true,
    },
    'inspect-order': { run: (order) => yielding(() => inspectOrder(order)), carriesMoney: true },
    'poll-orders': {
      run: (_nothing, attempt) => yielding(() => catchUp(attempt).then(pollOrders)),
      everyMs: minute,
    },
    'repair-webhooks': {
      run: () => yielding(() => background.store.repairWebhooks(webhookUrl, ctx.secrets.webhook)),
      everyMs: hour,
    },
    'mark-order': { run: ({ orderId, mark }) => yielding(() => background.store.markOrder(orderId, mark)) },
    'follow-cart': { run: ({ checkoutId }) => yielding(() => followEdit(background, checkoutId)) },
    'restore-till-sale': { run: (sale) => restoreSale(ctx, sale), carriesMoney: true },
    'drop-cart': { run: ({ checkoutId }) => yielding(() => dropUnpaidCart(background, checkoutId)) },
  };
}
