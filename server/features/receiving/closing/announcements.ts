import { dateInAthens } from '#shared/calendar';
import type { Language } from '#shared/languages';
import { timestamp } from '#server/platform/clock';
import { queueMail } from '#server/platform/mail/template';
import { readBranches } from '../../branches/service';
import { deliveriesOf, linesOfDeliveries, openStatuses } from '../../custody/delivery-queries';
import { heldPlacesOf } from '../../custody/queries';
import { payoutOf } from '../../gift-money/overview';
import { cardsOf, updateCard } from '../../gift-money/queries';
import { addressesOf, contactsOf } from '../../registries/contacts/service';
import type { ItemNamer } from '../../registries/items/description';
import { talliesOf } from '../../registries/items/tally-queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { unitList } from '../deliveries/description';
import { destinationText } from '../deliveries/mails';
import { isMoreToCome } from './kept-contact';
import { closingMail, type HeldGoods, heldGoodsMail } from './mails';

async function heldGoodsIn(
  tx: RegistryTx,
  dueAt: string,
  nameOf: ItemNamer,
  language: Language,
): Promise<HeldGoods> {
  const { db, registry, config } = tx;
  const held = (await heldPlacesOf(db, registry.id)).filter((place) => !place.awaits_staff);
  return {
    goods: unitList(
      held.map(({ item_id, held: quantity }) => ({ item_id, quantity })),
      nameOf,
      language,
    ),
    dueOn: dateInAthens(new Date(dueAt)),
    address: (await addressesOf(db, registry)).gifts,
    canExchange: config.exchanges,
  };
}

export async function mailHeldGoods(tx: RegistryTx, dueAt: string, nameOf: ItemNamer): Promise<void> {
  for (const contact of await contactsOf(tx.db, tx.registry.id))
    await queueMail(tx, contact, heldGoodsMail, {
      registry: tx.registry,
      held: await heldGoodsIn(tx, dueAt, nameOf, contact.language),
    });
}

/** One mail with the gifts, the card and what happens next. */
export async function mailClosing(tx: RegistryTx, dueAt: string, nameOf: ItemNamer): Promise<void> {
  const { db, registry, config } = tx;
  const cards = (await cardsOf(db, registry.id)).filter((card) => card.mail_waits);
  for (const { id } of cards) await updateCard(tx, id, { mail_waits: 0 });
  const deliveries = (await deliveriesOf(db, registry.id)).filter(({ status }) =>
    openStatuses.includes(status),
  );
  const lines = await linesOfDeliveries(
    db,
    deliveries.map(({ id }) => id),
  );
  const payout = await payoutOf(tx, registry.id, await talliesOf(db, registry.id, timestamp(tx.clock)));
  const branchOf = await readBranches(db);
  const keepsContact = registry.deleted_at !== null && (await isMoreToCome(tx, registry.id));
  for (const contact of await contactsOf(db, registry.id)) {
    const { language } = contact;
    const facts = {
      registry,
      held: await heldGoodsIn(tx, dueAt, nameOf, language),
      deliveries: deliveries.map((delivery) => ({
        goods: unitList(
          lines.filter((line) => line.delivery_id === delivery.id),
          nameOf,
          language,
        ),
        destination: destinationText(delivery, config.holdingAddress, branchOf(delivery.branch_id), language),
      })),
      cards: cards.map((card) => ({
        amountCents: card.amount_cents,
        code: contact.isConfirmed ? card.code : null,
      })),
      payout,
      keepsContact,
    };
    await queueMail(tx, contact, closingMail, facts, cards.length > 0 ? 'mail-card' : 'send-mail');
  }
}
