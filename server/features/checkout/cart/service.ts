import type { Cart, PricedCart } from '#shared/contracts/cart';
import type { Language } from '#shared/languages';
import { maxCartLines } from '#shared/limits';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { invalidField, ProblemError } from '#server/platform/problem';
import { authorizeRegistry } from '../../registries/access';
import type { Visitor } from '../../registries/items/tally-queries';
import type { RegistryRow } from '../../registries/queries';
import { isOpen } from '../../registries/rules';
import { isGoods, requireShopAddress } from '../availability';
import { contestedItemIds, spareAfter } from '../rivals';
import { quoteProducts } from './personal-lines';
import { type QuotedLine, requireBuyable, sentLines } from './quote';
import { fetchPrices, quoteGifts } from './registry-lines';

export interface Shopper {
  userId: string | null;
  visitor: Visitor;
  language: Language;
}

function destinationOf(registry: RegistryRow | null, quoted: QuotedLine[]): PricedCart['destination'] {
  if (!quoted.some(({ line }) => isGoods(line))) return null;
  if (!registry) return 'guest';
  return registry.delivery === 'address' ? 'owner' : 'store';
}

export async function priceCart(
  ctx: AppContext,
  { cart, add }: { cart?: Cart | null; add?: Cart | null },
  { userId, visitor, language }: Shopper,
): Promise<PricedCart> {
  const named = (add ?? cart)?.registryId ?? null;
  const registry = named === null ? null : await authorizeRegistry(ctx.db, named, userId, 'viewer');
  const registryClosed = registry !== null && !isOpen(registry, ctx.clock.now());
  if (registryClosed && add) throw new ProblemError('registry_closed');

  // Adding from another registry replaces the cart.
  const kept = cart && [named, registry?.id, registry?.slug].includes(cart.registryId) ? cart.lines : [];
  const lines = [...sentLines(kept, 'cart'), ...sentLines(add?.lines ?? [], 'add')];
  const quoted: QuotedLine[] = registry
    ? await quoteGifts(ctx, await fetchPrices(ctx, registry, lines, language, 'recent'), visitor)
    : await quoteProducts(ctx, lines, language, 'recent');
  if (quoted.length > maxCartLines) throw invalidField('add.lines', 'too_long', maxCartLines);
  const added = quoted.filter(({ field }) => field.startsWith('add.'));
  added.forEach(requireBuyable);
  if (registry) requireShopAddress(ctx, added);
  const contested = registry ? await contestedItemIds(ctx, registry.id, visitor, spareAfter(quoted)) : [];

  return {
    registryId: registry?.id ?? null,
    registryName: registry?.name ?? null,
    registryClosed,
    destination: destinationOf(registry, quoted),
    lines: quoted.map(({ line }) => (contested.includes(line.id) ? { ...line, isContested: true } : line)),
    totalCents: sum(quoted, ({ line }) => line.totalCents),
    stale: quoted.some(({ stale }) => stale),
  };
}
