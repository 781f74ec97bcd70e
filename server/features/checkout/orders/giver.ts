import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { checkEmail, comparable, tidyLine, tidyParagraphs } from '#shared/rules/text';
import { digest } from '#server/platform/ids';
import type { Recipient } from '#server/platform/mail/mailer';
import { greetedMail, type MailTemplate } from '#server/platform/mail/template';
import type { StoreOrder } from '#server/store/store';
import type { LineCredit } from '../../gift-money/ledger';
import type { ItemNamer } from '../../registries/items/description';
import type { RegistryTx } from '../../registries/lock-queries';
import { ownersOf } from '../../registries/queries';
import { isErased } from '../../registries/rules';
import { destinationOfLine } from '../destinations';
import { cartOf, type CheckoutRow, type CheckoutTx } from '../queries';
import { type GiftFacts, giftMail, giverThanksMail } from './mails';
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

/** Who gave is kept only while there is an owner to thank them. */
export function giverOf(tx: CheckoutTx, order: StoreOrder, checkout: CheckoutRow): Giver {
  if (!tx.registry || isErased(tx.registry)) return { giver_name: null, giver_email: null, wishes: null };
  const billedName = isBilledToRecipient(tx, order, checkout) ? '' : tidyLine(order.buyer.name);
  const email = tidyLine(order.buyer.email);
  return {
    giver_name: checkout.giver_name ?? cut(billedName, limits.giverName.max),
    // The recipient's e-mail address, which can be copied likewise, is the site's own.
    giver_email: email === tx.config.mailFrom ? null : cut(email, limits.email.max),
    wishes: checkout.wishes ?? cut(tidyParagraphs(order.buyer.message), 2000),
  };
}

interface NewGift {
  checkout: CheckoutRow;
  order: OrderRow;
  credits: LineCredit[];
  surplus: Surplus[];
  elsewhereLineIds: number[];
  nameOf: ItemNamer;
}

/** Tells the owners of a gift, and the giver that they have been told. */
export async function announceGift(
  tx: RegistryTx,
  { checkout, order, credits, surplus, elsewhereLineIds, nameOf }: NewGift,
): Promise<void> {
  const { registry } = tx;
  if (isErased(registry)) return;
  const given = credits.filter(({ units, amountCents }) => units > 0 || amountCents > 0);
  const factsIn = (language: Language): GiftFacts => ({
    registryId: registry.deleted_at ? null : registry.id,
    registryName: registry.name,
    giverName: order.giver_name,
    wishes: order.wishes,
    gifts: given.map((credit) => ({
      ...credit,
      name: nameOf(credit.itemId, language),
      isElsewhere: elsewhereLineIds.includes(credit.lineId),
    })),
    surplus: surplus.map((extra) => ({ ...extra, name: nameOf(extra.itemId, language) })),
  });
  const tell = <Facts>(to: Recipient, template: MailTemplate<Facts>, facts: Facts): Promise<void> => {
    const mail = greetedMail(tx, to, template, facts);
    const id = digest(`${registry.id} ${order.id} ${to.email} ${mail.subject}`);
    return tx.jobs.enqueue('send-mail', { ...mail, occasion: { id, created_at: order.placed_at } });
  };
  for (const owner of await ownersOf(tx.db, registry.id))
    await tell(owner, giftMail, factsIn(owner.language));

  const { language } = checkout;
  // The buyer of an attached order never dealt with us, and their language is not known.
  const cameThroughUs = cartOf(checkout).lines.length > 0;
  if (cameThroughUs && order.giver_email && !checkEmail(order.giver_email))
    await tell({ email: order.giver_email, language }, giverThanksMail, {
      ...factsIn(language),
      orderId: order.id,
    });
}
