import { isDeepStrictEqual } from 'node:util';
import { type Language, languages } from '#shared/languages';
import { Cache, retryAfterFailureMs } from '#server/platform/cache';
import { minute } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { StoreUnavailableError } from '#server/store/errors';
import type { Offer, OfferRef, Store } from '#server/store/store';
import { type KnownOfferRow, readKnownOffers, saveKnownOffers } from './queries';

/** An offer, or the last one seen when the store is down (`stale`) or has dropped the product (not `listed`). */
export interface KnownOffer extends Offer {
  listed: boolean;
  stale: boolean;
}

const neverSeen: Offer = {
  sku: '',
  name: '',
  type: 'Physical',
  url: '',
  brandName: null,
  primaryImage: null,
  inStock: false,
  priceCents: 0,
  netPriceCents: 0,
  categoryIds: [],
};

const keyOf = (language: Language, { productId, variantId }: OfferRef): string =>
  `${language}:${productId}:${variantId ?? ''}`;

/** Prices for a list's items. The last answer is also kept in the database, so that it outlives a restart. */
export class Offers {
  /** Rises when a checkout finds an offer changed before its time in the cache was up. */
  revision = 0;
  private readonly cache: Cache<KnownOffer>;

  constructor(
    private readonly platform: Platform,
    private readonly store: Store,
  ) {
    this.cache = new Cache(platform, {
      name: 'prices',
      maxKeys: 20_000,
      freshForMs: (offer) => (offer.stale ? retryAfterFailureMs : minute),
      standIns: (keys) => this.lastSeen(keys),
    });
  }

  /** At most a minute old while the store answers; never fails because it does not. */
  recent(language: Language, refs: OfferRef[]): Promise<KnownOffer[]> {
    const refsByKey = new Map(refs.map((ref) => [keyOf(language, ref), ref]));
    const keys = refs.map((ref) => keyOf(language, ref));
    return this.cache.getMany(keys, async (missing) => {
      const wanted = missing.flatMap((key) => refsByKey.get(key) ?? []);
      try {
        return await this.load(language, wanted);
      } catch (error) {
        if (!(error instanceof StoreUnavailableError)) throw error;
        this.platform.log.warn({ err: error }, 'Showing the last known prices');
        return this.lastKnown(language, wanted);
      }
    });
  }

  /** Straight from the store, for checkout. */
  async fresh(language: Language, refs: OfferRef[]): Promise<KnownOffer[]> {
    const offers = await this.load(language, refs);
    refs.forEach((ref, index) => {
      const [key, offer] = [keyOf(language, ref), offers[index] as KnownOffer];
      const cached = this.cache.peek(key);
      if (cached && !isDeepStrictEqual(cached.value, offer)) this.revision += 1;
      this.cache.set(key, offer);
    });
    return offers;
  }

  /** When the first of these offers must be read again, in milliseconds since 1970. */
  freshUntil(language: Language, refs: OfferRef[]): number {
    return Math.min(...refs.map((ref) => this.cache.peek(keyOf(language, ref))?.freshUntil ?? 0));
  }

  /** Never asks the store. A product seen only in the other language comes in that language. */
  async lastKnown(language: Language, refs: OfferRef[]): Promise<KnownOffer[]> {
    return (await this.lastKnownByLanguage(refs))(language);
  }

  async lastKnownByLanguage(refs: OfferRef[]): Promise<(language: Language) => KnownOffer[]> {
    const keys = refs.flatMap((ref) => languages.map((each) => keyOf(each, ref)));
    const known = await readKnownOffers(this.platform.db, keys);
    return (language) =>
      refs.map((ref) => {
        const row = [language, ...languages].map((each) => known.get(keyOf(each, ref))).find(Boolean);
        const offer = row ? (JSON.parse(row.offer) as Offer) : neverSeen;
        return { ...offer, listed: row?.listed !== 0, stale: true };
      });
  }

  private async lastSeen(keys: string[]): Promise<(KnownOffer | undefined)[]> {
    const known = await readKnownOffers(this.platform.db, keys);
    return keys.map((key) => {
      const row = known.get(key);
      return row && { ...(JSON.parse(row.offer) as Offer), listed: row.listed === 1, stale: true };
    });
  }

  private async load(language: Language, refs: OfferRef[]): Promise<KnownOffer[]> {
    const answers = await this.store.offers(language, refs);
    const before = await this.lastKnown(
      language,
      refs.filter((_ref, index) => !answers[index]),
    );
    const offers = answers.map((answer) => ({
      ...(answer ?? before.shift() ?? neverSeen),
      listed: !!answer,
      stale: false,
    }));
    await this.persist(language, refs, offers);
    return offers;
  }

  private async persist(language: Language, refs: OfferRef[], offers: KnownOffer[]): Promise<void> {
    const { db, log } = this.platform;
    const rows = new Map<string, KnownOfferRow>();
    offers.forEach((offer, index) => {
      if (!offer.listed && !offer.name) return;
      const key = keyOf(language, refs[index] as OfferRef);
      const json = JSON.stringify({ ...offer, listed: undefined, stale: undefined });
      rows.set(key, { key, offer: json, listed: offer.listed ? 1 : 0 });
    });
    const known = await readKnownOffers(db, [...rows.keys()]);
    const changed = [...rows.values()].filter(
      ({ key, offer, listed }) => known.get(key)?.offer !== offer || known.get(key)?.listed !== listed,
    );
    // A list must stay readable on a full disk.
    await saveKnownOffers(db, changed).catch((error: unknown) =>
      log.error({ err: error }, 'Prices could not be kept'),
    );
  }
}
