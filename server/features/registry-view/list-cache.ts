import { LRUCache } from 'lru-cache';
import { itemOperations } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { PreparedBody } from '#server/http/prepared-body';
import { wholeList } from '#server/http/route';
import { retryAfterFailureMs } from '#server/platform/cache';
import { storeRefsOf } from '../registries/items/options';
import { listedItemsOf } from '../registries/items/queries';
import { getRegistry } from '../registries/queries';
import { closesAt } from '../registries/rules';
import { viewItems } from './items';
import { liveHolds } from './queries';

interface CachedList {
  answer: PreparedBody;
  /** The registry's version and the prices' revision that it was made from. */
  basis: string;
  validUntil: number;
  /** Visitors with a live hold. They see their own holds as still available, so each gets a list of their own. */
  holders: Set<string>;
}

interface Wanted {
  registryId: string;
  registryVersion: number;
  language: Language;
}

const maxBytes = 8 * 2 ** 20;
const bytesBesideTheAnswer = 1000;

/**
 * Lists as guests see them, serialised and compressed. Every write to a registry changes its version, so an entry can
 * go wrong only through time: a hold lapses, the list ends, or a price is due to be read again.
 */
export class ListCache {
  private readonly lists = new LRUCache<string, CachedList>({
    maxSize: maxBytes,
    sizeCalculation: ({ answer }) => answer.gzipped.length + bytesBesideTheAnswer,
  });
  private readonly building = new Map<string, Promise<CachedList>>();

  constructor(private readonly ctx: AppContext) {}

  /** Call once access is granted. */
  async answerFor(wanted: Wanted, visitorId: string | undefined): Promise<PreparedBody> {
    const common = await this.get(wanted, undefined);
    return (visitorId && common.holders.has(visitorId) ? await this.get(wanted, visitorId) : common).answer;
  }

  private get(wanted: Wanted, visitorId: string | undefined): CachedList | Promise<CachedList> {
    const { clock, catalog, metrics } = this.ctx;
    const key = `${wanted.registryId} ${wanted.language} ${visitorId ?? ''}`;
    const basis = `${wanted.registryVersion} ${catalog.offers.revision}`;
    const cached = this.lists.get(key);
    const isValid = cached?.basis === basis && clock.now().getTime() < cached.validUntil;
    metrics.cacheReads.inc({ cache: 'guest-views', outcome: isValid ? 'hit' : 'miss' });
    if (isValid) return cached;

    const task = `${key} ${basis}`;
    const list =
      this.building.get(task) ??
      this.build(basis, wanted, visitorId)
        .then((built) => (this.lists.set(key, built), built))
        .finally(() => this.building.delete(task));
    this.building.set(task, list);
    return list;
  }

  private async build(
    basis: string,
    { registryId, language }: Wanted,
    visitorId: string | undefined,
  ): Promise<CachedList> {
    const { db, clock, catalog } = this.ctx;
    const start = clock.now();
    const holds = await liveHolds(db, registryId, start.toISOString());
    const rows = await listedItemsOf(db, registryId);
    const items = await viewItems(this.ctx, registryId, { language, isOwner: false, visitorId }, rows);
    const endsAt = closesAt(await getRegistry(db, registryId))?.getTime() ?? 0;
    const validUntil = Math.min(
      endsAt > start.getTime() ? endsAt : Infinity,
      catalog.pricesHoldUntil(language, storeRefsOf(rows), start.getTime()),
      items.some(({ stale }) => stale) ? start.getTime() + retryAfterFailureMs : Infinity,
      ...holds.map((hold) => Date.parse(hold.hold_until)),
    );
    const answer = PreparedBody.json(itemOperations.listItems.response.parse(wholeList(items)));
    return { answer, basis, validUntil, holders: new Set(holds.map((hold) => hold.visitor_id)) };
  }
}
