import type { DeliveryView } from '#shared/contracts/receiving';
import { defaultLanguage } from '#shared/languages';
import { limits } from '#shared/limits';
import { checkEmail, tidyEmail, tidyLine } from '#shared/rules/text';
import { nameContact } from '../features/receiving/closing/kept-contact';
import { addressLine, describeDeliveries } from '../features/receiving/deliveries/description';
import { confirmHeldGifts } from '../features/receiving/deliveries/dispatch';
import { withRegistryLock } from '../features/registries/lock-queries';
import { dispatchAsStaff, prepareAsStaff, queuePage } from '../features/staff/desk/deliveries';
import type { Platform } from '../platform/platform';
import { OperatorError } from '../platform/problem';
import { type Command, linesOr, registryIdOf } from './command';
import { withAppContext } from './store-access';

const maxListed = 200;

function deliveryText(delivery: DeliveryView): string {
  const { id, status, notBefore, recipient, phone, address, note, lines } = delivery;
  return [
    [id, status, notBefore && `not before ${notBefore}`, `registry ${delivery.registryId}`]
      .filter(Boolean)
      .join(' · '),
    `  ${[recipient, phone, address ? `${addressLine(address)}, ${address.country}` : 'pickup', note && tidyLine(note)].filter(Boolean).join(' · ')}`,
    ...lines.map(
      (line) =>
        `  ${line.quantity} × ${line.name} (${line.sku}), order ${line.orderId}${line.refundedQuantity ? `; ${line.refundedQuantity} refunded and taken out` : ''}`,
    ),
  ].join('\n');
}

async function dispatch(platform: Platform, [id = '', trackingNumber, carrier]: string[]): Promise<string> {
  if (trackingNumber && trackingNumber.length > limits.trackingNumber.max)
    throw new OperatorError(`A tracking number has at most ${limits.trackingNumber.max} characters.`);
  await dispatchAsStaff(platform, null, id, { trackingNumber, carrier });
  return 'Dispatched. The running server tells the store and the owner.';
}

function confirmCommand(word: 'gone' | 'here', about: string): Command {
  return {
    usage: `held ${word} <registry>`,
    about,
    async run(platform, [registry = '']) {
      const units = await withRegistryLock(platform, await registryIdOf(platform, registry), (tx) =>
        confirmHeldGifts(tx, word === 'gone'),
      );
      return `Gifts confirmed: ${units}.`;
    },
  };
}

export const deliveryCommands: Command[] = [
  {
    usage: 'deliveries',
    about: 'List the deliveries that have not left, by their first possible day',
    async run(platform) {
      const { rows } = await queuePage(platform.db, { limit: maxListed });
      const deliveries = await withAppContext(platform, (ctx) => describeDeliveries(ctx, rows, 'en'));
      return linesOr(deliveries.map(deliveryText), 'No deliveries are waiting.');
    },
  },
  {
    usage: 'deliveries prepare <id>',
    about: 'Start on a delivery, so that its owner can no longer change it',
    async run(platform, [id = '']) {
      await prepareAsStaff(platform, null, id);
      return 'Being prepared.';
    },
  },
  {
    usage: 'deliveries dispatch <id> <tracking> <carrier>',
    about: 'Record that a delivery has left; the last two are optional',
    requiredArguments: 1,
    run: dispatch,
  },
  confirmCommand('gone', 'Say that the gifts of a list closed before the upgrade were sent by hand'),
  confirmCommand('here', 'Say that they are still at the shop'),
  {
    usage: 'contact <registry> <email> <name>',
    about: 'Name whom the gifts and money of an erased account go to',
    async run(platform, [registry = '', typed = '', name = '']) {
      const email = tidyEmail(typed);
      if (checkEmail(email)) throw new OperatorError(`${typed} is not an e-mail address.`);
      await withRegistryLock(platform, await registryIdOf(platform, registry), (tx) =>
        nameContact(tx, { email, name: tidyLine(name), language: defaultLanguage }),
      );
      return 'Recorded. The running server mails them.';
    },
  },
];
