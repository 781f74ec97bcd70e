import type { ListRecord } from '#shared/contracts/staff-desk';
import type { Language } from '#shared/languages';
import { deliveriesPerDeskPage } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { isStoreFailure } from '#server/store/errors';
import { getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { statementOf } from '../../gift-money/overview';
import { cardsOf } from '../../gift-money/queries';
import { ownOrdersOf } from '../../receiving/completion/own-orders';
import { pageOfDeliveries } from '../../receiving/deliveries/pages';
import { receivingOverview } from '../../receiving/overview';
import { addressesOf, contactsOf } from '../../registries/contacts/service';
import { listedItemsOf } from '../../registries/items/queries';
import { talliesOf } from '../../registries/items/tally-queries';
import { ownersOf, type RegistryRow } from '../../registries/queries';
import { readAddress } from '../../registries/rules';
import { viewItems } from '../../registry-view/items';
import { actOnList, type Actor, openList } from '../audit/service';
import { consentGivenAt } from '../help/queries';
import { insertNote, notesOf } from '../queries';
import { summariesOf } from '../summaries';
import { recordedSalesOf } from '../till/corrections';
import { onlineOnlyAmong } from '../till/online-only';
import { isSold } from '../../registries/items/kinds';

export async function storedAddressesOf(db: Db, registry: RegistryRow): Promise<ListRecord['addresses']> {
  return { ...(await addressesOf(db, registry)), home: readAddress(registry.home_address) };
}

/** The record opens while the store is down, and a sale asks again. */
async function onlineOnlyOf(ctx: AppContext, registryId: string, language: Language): Promise<string[]> {
  try {
    return await onlineOnlyAmong(ctx, await listedItemsOf(ctx.db, registryId), language);
  } catch (error) {
    if (isStoreFailure(error)) return [];
    throw error;
  }
}

export async function listRecord(
  ctx: AppContext,
  actor: Actor,
  registryId: string,
  language: Language,
): Promise<ListRecord> {
  const { db, clock } = ctx;
  const registry = await openList(ctx, registryId, { actor, action: 'recordOpened' });
  const { id } = registry;
  const owners = await ownersOf(db, id);
  const deliveries = await pageOfDeliveries(ctx, id, { limit: deliveriesPerDeskPage }, language);
  return {
    ...(await summariesOf(ctx, actor, [id]))(id),
    endDate: registry.end_date,
    suspensionReason: registry.suspension_reason,
    delivery: registry.delivery,
    contacts: (await contactsOf(db, id)).map(({ name, email, isConfirmed }) => ({
      name,
      email,
      emailConfirmed: isConfirmed,
      phone: owners.find((owner) => owner.email === email)?.phone ?? null,
    })),
    addresses: await storedAddressesOf(db, registry),
    items: (await viewItems(ctx, id, { language, isOwner: true })).filter(isSold),
    onlineOnlyItemIds: await onlineOnlyOf(ctx, id, language),
    mayAddProducts: (await consentGivenAt(db, id)) !== null,
    sales: await recordedSalesOf(db, id),
    receiving: await receivingOverview(ctx, id, language),
    ownOrders: await ownOrdersOf(ctx, id, language),
    statement: statementOf([...(await talliesOf(db, id, timestamp(clock))).values()]),
    cards: (await cardsOf(db, id)).map((card) => ({
      amountCents: card.amount_cents,
      collectedAt: card.created_at,
      isIssued: card.issued_at !== null,
    })),
    deliveries: deliveries.items,
    deliveriesNextCursor: deliveries.nextCursor,
    notes: await notesOf(db, id),
  };
}

export function addNote(
  platform: Platform,
  actor: string,
  registryId: string,
  text: string,
): Promise<ListRecord['notes'][number]> {
  return actOnList(platform, registryId, { actor, action: 'noteAdded' }, async (tx) => {
    // An erased list keeps nothing about people.
    if (!tx.registry.slug) throw new ProblemError('registry_not_found');
    const note = {
      id: newId(),
      registry_id: tx.registry.id,
      author: fullName(await getUser(tx.db, actor)),
      text,
      at: timestamp(tx.clock),
    };
    await insertNote(tx, note);
    return note;
  });
}
