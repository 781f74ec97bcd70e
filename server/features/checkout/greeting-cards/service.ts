import type { GreetingCard } from '#shared/contracts/greeting-cards';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { ProblemError } from '#server/platform/problem';
import { entriesOfOrder } from '../../gift-money/queries';
import { followsOrder } from '../../ledger/entry-types';
import { visibleRegistry } from '../../registries/access';
import { describeKnownItems } from '../../registries/items/description';
import { isShopProduct, kindOf } from '../../registries/items/kinds';
import { allItemsOf } from '../../registries/items/queries';
import { firstNames } from '../../registries/rules';
import { findOrder } from '../orders/queries';
import { greetingCardPath, orderIdOf } from './address';

async function paidGifts(
  { db, catalog }: AppContext,
  registryId: string,
  orderId: number,
  language: Language,
): Promise<GreetingCard['gifts']> {
  const entries = (await entriesOfOrder(db, orderId)).filter(followsOrder);
  const items = (await allItemsOf(db, registryId)).filter(({ id }) =>
    entries.some(({ item_id }) => item_id === id),
  );
  const described = await describeKnownItems(catalog, items, language);
  return items.flatMap((item): GreetingCard['gifts'] => {
    const own = entries.filter(({ item_id }) => item_id === item.id);
    const name = described.get(item.id)?.name ?? null;
    const quantity = sum(own, ({ units }) => units);
    if (quantity > 0) return [{ name, quantity }];
    if (sum(own, ({ amount_cents }) => amount_cents) <= 0) return [];
    // The store's gift card only carries the money, so its name says nothing of the gift.
    return [{ name: isShopProduct(item) || kindOf(item).isNamedByOwner ? name : null, quantity: null }];
  });
}

/** Null unless the order is a guest's gift that stands paid, on a list that guests can open. */
export async function greetingCardOf(
  ctx: AppContext,
  orderId: number,
  language: Language,
): Promise<GreetingCard | null> {
  const order = await findOrder(ctx.db, orderId);
  if (!order || order.is_own) return null;
  const registry = await visibleRegistry(ctx.db, order.registry_id, null);
  if (!registry) return null;
  const gifts = await paidGifts(ctx, registry.id, order.id, language);
  if (gifts.length === 0) return null;
  return {
    url: `${ctx.siteUrl}${greetingCardPath(ctx, order.id)}?lang=${language}`,
    hosts: firstNames(registry),
    registryName: registry.name,
    registryType: registry.type,
    theme: registry.theme,
    eventDate: registry.event_date,
    gifts,
    giverName: order.giver_name,
    wishes: order.wishes,
  };
}

export async function openGreetingCard(
  ctx: AppContext,
  token: string,
  language: Language,
): Promise<GreetingCard> {
  const orderId = orderIdOf(ctx, token);
  const card = orderId === null ? null : await greetingCardOf(ctx, orderId, language);
  if (!card) throw new ProblemError('not_found');
  return card;
}
