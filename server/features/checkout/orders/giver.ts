import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { checkEmail, comparable, tidyLine, tidyParagraphs } from '#shared/rules/text';
import { digest } from '#server/platform/ids';
import type { Recipient } from '#server/platform/mail/mailer';
import { greetedMail, type MailTemplate } from '#server/platform/mail/template';
import type { StoreOrder } from '#server/store/store';
import type { LineCredit } from '../../gift-money/ledger';
import { visibleRegistry } from '../../registries/access';
import type { ItemNamer } from '../../registries/items/description';
import type { RegistryTx } from '../../registries/lock-queries';
import { ownersOf } from '../../registries/queries';
import { firstNames, isErased } from '../../registries/rules';
import { destinationOfLine } from '../destinations';
import { keepForDigest } from '../digest/service';
import { greetingCardPath } from '../greeting-cards/address';
import { cartOf, type CheckoutRow, type CheckoutTx } from '../queries';
import { type GiftFacts, giftMail, giverThanksMail, plainThanksMail } from './mails';
import type { OrderRow } from './queries';
import type { Surplus } from './surplus';

type Giver = Pick<OrderRow, 'giver_name' | 'giver_email' | 'wishes'>;

const cut = (text: string, most: number): string | null => [...text].slice(0, most).join('') || null;

const nameKey = (name: string): string => name.split(/\s+/).map(comparable).sort().join('');

/** We fill in the owner as the recipient, and the store's checkout copies that into the billing name unless the guest stops it. */
function isBilledToRecipient(tx: RegistryTx, order: StoreOrder, checkout: CheckoutRow): boolean {
  const recipients = order.lines.flatMap((line) =>
    line.shipTo && destinationOfLine(tx, checkout, line) !== 'elsewhere' ? [line.shipTo.name] : [],
  );
  const owner = `${tx.registry.owner_name} ${tx.registry.owner_surname}`;
  return [owner, ...recipients].map(nameKey).includes(nameKey(order.buyer.name));
}

function buyerEmail({ config }: CheckoutTx, { buyer }: StoreOrder): string | null {
  const email = tidyLine(buyer.email);
  // The recipient's e-mail address, which can be copied like their name, is the site's own.
  return email === config.mailFrom ? null : cut(email, limits.email.max);
}

/** Who gave is kept only while there is an owner to thank them. */
export function giverOf(tx: CheckoutTx, order: StoreOrder, checkout: CheckoutRow): Giver {
  if (!tx.registry || isErased(tx.registry)) return { giver_name: null, giver_email: null, wishes: null };
  const billedName = isBilledToRecipient(tx, order, checkout) ? '' : tidyLine(order.buyer.name);
  return {
    giver_name: checkout.giver_name ?? cut(billedName, limits.giverName.max),
    giver_email: buyerEmail(tx, order),
    wishes: cut(checkout.wishes ?? tidyParagraphs(order.buyer.message), 2000),
  };
}

interface NewGift {
  checkout: CheckoutRow;
  order: StoreOrder;
  credits: LineCredit[];
  surplus: Surplus[];
  elsewhereLineIds: number[];
  nameOf: ItemNamer;
}

/** Tells the owners of a gift, unless their list is erased, and thanks the giver. */
export async function announceGift(
  tx: RegistryTx,
  { checkout, order, credits, surplus, elsewhereLineIds, nameOf }: NewGift,
): Promise<void> {
  const { registry } = tx;
  const giver = giverOf(tx, order, checkout);
  const given = credits
    .filter(({ units, amountCents }) => units > 0 || amountCents > 0)
    .map((credit) => ({ ...credit, isElsewhere: elsewhereLineIds.includes(credit.lineId) }));
  const factsIn = (language: Language): GiftFacts => ({
    registryId: registry.deleted_at ? null : registry.id,
    registryName: registry.name,
    giverName: giver.giver_name,
    wishes: giver.wishes,
    gifts: given.map((credit) => ({
      ...credit,
      name: nameOf(credit.itemId, language),
      picture: nameOf.pictureOf(credit.itemId),
    })),
    surplus: surplus.map((extra) => ({ ...extra, name: nameOf(extra.itemId, language) })),
  });
  const tell = <Facts>(to: Recipient, template: MailTemplate<Facts>, facts: Facts): Promise<void> => {
    const mail = greetedMail(tx, to, template, facts);
    const id = digest(`${registry.id} ${order.id} ${to.email} ${mail.subject}`);
    return tx.jobs.enqueue('send-mail', { ...mail, occasion: { id, created_at: order.placedAt } });
  };
  for (const owner of isErased(registry) ? [] : await ownersOf(tx.db, registry.id)) {
    if (owner.gift_mails === 'daily') await keepForDigest(tx, owner.id, order.id, { gifts: given, surplus });
    else await tell(owner, giftMail, factsIn(owner.language));
  }

  const email = buyerEmail(tx, order);
  // The buyer of an attached order never dealt with us, and their language is not known.
  if (cartOf(checkout).lines.length === 0 || !email || checkEmail(email)) return;
  const buyer = { email, language: checkout.language };
  if (isErased(registry)) return tell(buyer, plainThanksMail, { orderId: order.id });
  const hasCard = given.length > 0 && (await visibleRegistry(tx.db, registry.id, null)) !== null;
  await tell(buyer, giverThanksMail, {
    ...factsIn(buyer.language),
    orderId: order.id,
    hosts: firstNames(registry),
    cardPath: hasCard ? greetingCardPath(tx, order.id) : null,
  });
}
