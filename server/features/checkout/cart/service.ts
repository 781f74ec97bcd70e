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
import { dismissCheckouts } from '../queries';
import { contestedItemIds, spareAfter } from '../rivals';
import { catchUp, quoteWithinRoom } from './catch-up';
import { quoteProducts } from './personal-lines';
import { type QuotedLine, requireBuyable, type SentLine, sentLines } from './quote';
import { fetchPrices, quoteGifts } from './registry-lines';

export interface Shopper {
  /** The partner whose secret they sent. */
  partnerId?: string | null;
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
  { add, ...sent }: { cart?: Cart | null; add?: Cart | null; cartKey?: string | null },
  { userId, visitor, language }: Shopper,
): Promise<PricedCart> {
  const { cart, cartKey, returned } = await catchUp(ctx.db, visitor, sent.cart ?? null, sent.cartKey ?? null);
  const named = (add ?? cart)?.registryId ?? null;
  const registry = named === null ? null : await authorizeRegistry(ctx.db, named, userId, 'viewer');
  const registryClosed = registry !== null && !isOpen(registry, ctx.clock.now());
  if (registryClosed && add) throw new ProblemError('registry_closed');

  // Adding from another registry replaces the cart.
  const kept = cart && [named, registry?.id, registry?.slug].includes(cart.registryId) ? cart.lines : [];
  const lines = [...sentLines(kept, 'cart'), ...sentLines(add?.lines ?? [], 'add')];
  const quote = async (some: SentLine[]): Promise<QuotedLine[]> =>
    registry
      ? quoteGifts(ctx, await fetchPrices(ctx, registry, some, language, 'recent'), visitor)
      : quoteProducts(ctx, some, language, 'recent');
  const quoted = await quoteWithinRoom(quote, lines, returned);
  if (quoted.length > maxCartLines) throw invalidField('add.lines', 'too_long', maxCartLines);
  const added = quoted.filter(({ field }) => field.startsWith('add.'));
  added.forEach(requireBuyable);
  if (registry) requireShopAddress(ctx, added);
  const contested = registry ? await contestedItemIds(ctx, registry.id, visitor, spareAfter(quoted)) : [];
  // Above a further gift, the thanks for the last one would read as if this were paid too.
  if (add) await dismissCheckouts(ctx.db, visitor, ['paid']);

  return {
    cartKey,
    registryId: registry?.id ?? null,
    registryName: registry?.name ?? null,
    registryClosed,
    destination: destinationOf(registry, quoted),
    lines: quoted.map(({ line }) => (contested.includes(line.id) ? { ...line, isContested: true } : line)),
    totalCents: sum(quoted, ({ line }) => line.totalCents),
    stale: quoted.some(({ stale }) => stale),
  };
}
