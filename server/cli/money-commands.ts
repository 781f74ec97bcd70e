import { decimalToCents, formatCents } from '#shared/money';
import { tidyLine } from '#shared/rules/text';
import { queueOrderSync } from '../features/checkout/orders/queue-sync';
import { settleRefund } from '../features/checkout/orders/settle-refund';
import { writeOff } from '../features/gift-money/write-off';
import { moneyHistory, registrySummary } from '../features/staff/history';
import { lookUpWithGivers } from '../features/staff/look-up';
import { setSuspension } from '../features/staff/management/abuse';
import { attachAsStaff } from '../features/staff/management/attachments';
import { OperatorError, ProblemError } from '../platform/problem';
import { type Command, orderNumberOf, registryIdOf } from './command';
import { headingText, historyText } from './history-text';
import { withAppContext } from './store-access';
import { noteRefund } from '../features/checkout/orders/refund-notices';
import { inTransaction } from '../platform/transaction';

const maxListed = 30;

function reasonOf(typed: string): string {
  const reason = tidyLine(typed);
  if (!reason) throw new OperatorError('Give a reason.');
  return reason;
}

export const moneyCommands: Command[] = [
  {
    usage: 'history <clue>',
    about: "A registry's orders, ledger and cards, by name, e-mail, order number, id or slug",
    async run(platform, [clue = '']) {
      const ids = await lookUpWithGivers(platform.db, clue);
      const [only] = ids;
      if (!only) throw new OperatorError(`No registry matches ${clue}.`);
      if (ids.length === 1)
        return historyText(await withAppContext(platform, (ctx) => moneyHistory(ctx, only)));
      const headings = await Promise.all(
        ids.slice(0, maxListed).map(async (id) => headingText(await registrySummary(platform.db, id))),
      );
      return [
        `${ids.length} registries match. Run \`history\` with one's id, or with more of the name.`,
        ...headings,
      ].join('\n');
    },
  },
  {
    usage: 'resync <order-number>',
    about: 'Read an order from the store again',
    async run(platform, [orderNumber = '']) {
      const orderId = orderNumberOf(orderNumber);
      if (!(await withAppContext(platform, ({ store }) => store.order(orderId))))
        throw new OperatorError(`The store has no order ${orderId}.`);
      await inTransaction(platform, async (tx) => {
        // So that the read includes its refunds.
        await noteRefund(tx, orderId);
        await queueOrderSync(tx, orderId);
      });
      return 'Queued; the running server will read it.';
    },
  },
  {
    usage: 'attach <order-number> <registry>',
    about: 'Credit an order taken by phone or in the shop to a registry',
    async run(platform, [orderNumber = '', registry = '']) {
      const [orderId, registryId] = [orderNumberOf(orderNumber), await registryIdOf(platform, registry)];
      const { lines } = await withAppContext(platform, (ctx) =>
        attachAsStaff(ctx, { actor: null, orderId, registryId }),
      );
      return [
        ...lines.map((line) =>
          line.itemId
            ? `Attached: ${line.quantity} × ${line.name}, ${formatCents(line.cents, 'en')}`
            : `Not on the list: ${line.name}`,
        ),
        'The running server credits it once it is paid.',
      ].join('\n');
    },
  },
  {
    usage: 'refunded <order-number> <amount>',
    about: 'Say how many euros went back on an order that has no refund record',
    async run(platform, [orderNumber = '', amount = '']) {
      const cents = /^\d+([.,]\d\d?)?$/.test(amount) ? decimalToCents(amount.replace(',', '.')) : null;
      if (cents === null) throw new OperatorError(`${amount} is not an amount such as 12.50.`);
      try {
        await withAppContext(platform, (ctx) => settleRefund(ctx, orderNumberOf(orderNumber), cents));
      } catch (error) {
        const totalCents = error instanceof ProblemError && error.details.errors?.[0]?.limit;
        throw totalCents
          ? new OperatorError(`The order was for only ${formatCents(totalCents, 'en')}.`)
          : error;
      }
      return `Recorded: ${formatCents(cents, 'en')} went back.`;
    },
  },
  {
    usage: 'write-off <registry> <reason>',
    about: "Forgive a registry's negative balance",
    async run(platform, [registry = '', reason = '']) {
      const cents = await writeOff(platform, await registryIdOf(platform, registry), reasonOf(reason));
      return `Written off: ${formatCents(cents, 'en')}.`;
    },
  },
  {
    usage: 'suspend <registry> <reason>',
    about: 'Shut a registry, hold its money, and mail its owners the reason',
    async run(platform, [registry = '', reason = '']) {
      await setSuspension(platform, null, await registryIdOf(platform, registry), {
        isSuspended: true,
        reason: reasonOf(reason),
      });
      return 'Suspended.';
    },
  },
  {
    usage: 'unsuspend <registry>',
    about: 'Lift a suspension',
    async run(platform, [registry = '']) {
      await setSuspension(platform, null, await registryIdOf(platform, registry), {
        isSuspended: false,
        reason: null,
      });
      return 'No longer suspended.';
    },
  },
];
