import { LRUCache } from 'lru-cache';
import { itemOperations } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { PreparedJson } from '#server/http/prepared-json';
import { wholeList } from '#server/http/route';
import { retryAfterFailureMs } from '#server/platform/cache';
import { authorizeRegistry } from '../registries/access';
import { refOf } from '../registries/items/options';
import { listedItemsOf } from '../registries/items/queries';
import { viewItems } from './items';
import { liveHolds } from './queries';

interface GuestView {
  answer: PreparedJson;
  /** The registry's version and the prices' revision that it was made from. */
  basis: string;
  validUntil: number;
  /** They see their own holds as still available, so this view is not theirs. */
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
 * A list as guests see it, kept as ready bytes. Every write to a registry changes its version, so a view can go
 * wrong only through time: a hold lapses, or a price is due to be read again.
 */
export class ListCache {
  private readonly views = new LRUCache<string, GuestView>({
    maxSize: maxBytes,
    sizeCalculation: ({ answer }) => answer.gzipped.length + bytesBesideTheAnswer,
  });
  private readonly making = new Map<string, Promise<GuestView>>();

  constructor(private readonly ctx: AppContext) {}

  async answerAnonymous(idOrSlug: string, language: Language): Promise<PreparedJson | null> {
    const { id, version } = await authorizeRegistry(this.ctx.db, idOrSlug, null, 'viewer');
    return this.answerFor({ registryId: id, registryVersion: version, language }, undefined);
  }

  /** Call once access is granted. Null when this visitor needs a view of their own. */
  async answerFor(wanted: Wanted, visitorId: string | undefined): Promise<PreparedJson | null> {
    const { clock, catalog, metrics } = this.ctx;
    const key = `${wanted.registryId} ${wanted.language}`;
    const basis = `${wanted.registryVersion} ${catalog.offers.revision}`;
    const kept = this.views.get(key);
    const isValid = kept?.basis === basis && clock.now().getTime() < kept.validUntil;
    metrics.cacheReads.inc({ cache: 'guest-views', outcome: isValid ? 'hit' : 'miss' });
    const view = isValid ? kept : await this.makeOnce(key, basis, wanted);
    return visitorId && view.holders.has(visitorId) ? null : view.answer;
  }

  private makeOnce(key: string, basis: string, wanted: Wanted): Promise<GuestView> {
    const task = `${key} ${basis}`;
    const view =
      this.making.get(task) ??
      this.make(basis, wanted)
        .then((made) => (this.views.set(key, made), made))
        .finally(() => this.making.delete(task));
    this.making.set(task, view);
    return view;
  }

  private async make(basis: string, { registryId, language }: Wanted): Promise<GuestView> {
    const { db, clock, catalog } = this.ctx;
    const start = clock.now();
    const holds = await liveHolds(db, registryId, start.toISOString());
    const rows = await listedItemsOf(db, registryId);
    const items = await viewItems(this.ctx, registryId, { language, isOwner: false }, rows);
    const validUntil = Math.min(
      catalog.pricesHoldUntil(language, rows.map(refOf), start.getTime()),
      items.some(({ stale }) => stale) ? start.getTime() + retryAfterFailureMs : Infinity,
      ...holds.map((hold) => Date.parse(hold.hold_until)),
    );
    const answer = PreparedJson.of(itemOperations.listItems.response.parse(wholeList(items)));
    return { answer, basis, validUntil, holders: new Set(holds.map((hold) => hold.visitor_id)) };
  }
}
