import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { sum } from '#shared/money';
import { minute, second } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { StoreQuota, Urgency } from '#server/store/store';
import { paidAmong } from './queries';

/** What an address has asked of the store counts against it for this long, unless it led to a payment. */
const memoryMs = 10 * minute;
const chargesKept = 300;

/** The calls up to which an address is taken for a household, and for a venue. */
const mostCalls = { household: 15, venue: 450 };

/** A request is kept open through a wait this short, and keeps its place through one this long. */
const heldOpenMs = 5 * second;
const longestWaitMs = 2 * minute;
const graceMs = 5 * second;
const lookEveryMs = 200;

/** Something that a visitor asks for, and that costs calls to the store. */
export interface Errand<T> {
  address: string;
  /** The same when the visitor asks again, to take their place back. */
  name: string;
  purpose: 'list' | 'personal' | 'refresh';
  /** It is asked only if the store has a quota. */
  calls: () => number | Promise<number>;
  /** The checkout that it was for. */
  checkoutId?: (result: T) => string;
}

interface Charge {
  at: number;
  calls: number;
  checkoutId?: string;
}

interface Place {
  address: string;
  name: string;
  urgency: Urgency;
  charge: Charge;
  /** Null while its request is open. */
  keptUntil: number | null;
}

function urgencyOf(purpose: Errand<unknown>['purpose'], unpaidCalls: number): Urgency {
  const isHousehold = unpaidCalls <= mostCalls.household;
  if (purpose !== 'list') return isHousehold ? 'background' : 'idle';
  if (isHousehold) return 'guest';
  return unpaidCalls <= mostCalls.venue ? 'crowd' : 'idle';
}

/** Those of one rank take turns by address, so that no address's many places keep another's one waiting. */
const ranks: Record<Urgency, number> = { guest: 0, crowd: 1, background: 1, idle: 2 };

function inOrder(places: Place[]): Place[] {
  const counts = new Map<string, number>();
  const turns = places.map((place) => {
    const round = counts.get(place.address) ?? 0;
    counts.set(place.address, round + 1);
    return { place, round };
  });
  return turns
    .sort((a, b) => ranks[a.place.urgency] - ranks[b.place.urgency] || a.round - b.round)
    .map(({ place }) => place);
}

/** Shares the store's quota among this server's visitors: by urgency, which an address loses by asking much, and then in turn. */
export class WaitingLine {
  private readonly charges = new LRUCache<string, Charge[]>({ max: 5000 });
  private places: Place[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly quota: StoreQuota,
  ) {}

  async inTurn<T>(errand: Errand<NoInfer<T>>, work: () => Promise<T>): Promise<T> {
    if (!this.quota.isLimited()) return work();
    const place = this.takeBack(errand) ?? (await this.join(errand));
    const canWait = errand.purpose !== 'refresh';
    const { charge } = place;
    for (let heldMs = 0; ; heldMs += lookEveryMs) {
      const ahead = this.placesAheadOf(place);
      const waitBehind = (others: Place[]): number =>
        this.quota.waitMs(
          place.urgency,
          charge.calls,
          sum(others, (each) => each.charge.calls),
        );
      // Those who were told to come later may never come, and calls that are free now would be lost.
      const shortestMs = waitBehind(ahead.filter((other) => this.isDue(other)));
      if (shortestMs === 0) break;
      if (!canWait || heldMs + shortestMs > heldOpenMs) {
        const waitMs = waitBehind(ahead);
        const keepsPlace = canWait && waitMs <= longestWaitMs;
        place.keptUntil = keepsPlace ? this.now() + waitMs + graceMs : 0;
        throw new ProblemError('store_unavailable', {
          retryAfter: Math.ceil(waitMs / second),
          placeInLine: keepsPlace ? ahead.length + 1 : undefined,
        });
      }
      await sleep(lookEveryMs);
    }
    place.keptUntil = 0;
    const result = await this.quota.spend(place.urgency, charge.calls, work);
    charge.checkoutId = errand.checkoutId?.(result);
    return result;
  }

  private now(): number {
    return this.platform.clock.now().getTime();
  }

  private isDue({ keptUntil }: Place): boolean {
    return keptUntil === null || keptUntil - graceMs <= this.now() + heldOpenMs;
  }

  private current(): Place[] {
    const now = this.now();
    this.places = this.places.filter(({ keptUntil }) => keptUntil === null || keptUntil > now);
    return this.places;
  }

  private placesAheadOf(place: Place): Place[] {
    const places = inOrder(this.current());
    return places.slice(0, places.indexOf(place));
  }

  private takeBack<T>({ address, name }: Errand<T>): Place | undefined {
    const place = this.current().find(
      (each) => each.address === address && each.name === name && each.keptUntil !== null,
    );
    return place && Object.assign(place, { keptUntil: null });
  }

  /** The address is charged for asking, or it could fill the line with places that it never comes back to. */
  private async join<T>({ address, name, purpose, calls }: Errand<T>): Promise<Place> {
    const charge: Charge = { calls: await calls(), at: this.now() };
    const recent = (this.charges.get(address) ?? []).filter(({ at }) => at > charge.at - memoryMs);
    const charges = [...recent.slice(-chargesKept), charge];
    this.charges.set(address, charges);
    const paid = new Set<string | undefined>(
      await paidAmong(
        this.platform.db,
        charges.flatMap(({ checkoutId }) => checkoutId ?? []),
      ),
    );
    const unpaidCalls = sum(charges, (each) => (paid.has(each.checkoutId) ? 0 : each.calls));
    const place = {
      address,
      name,
      urgency: urgencyOf(purpose, unpaidCalls),
      charge,
      keptUntil: null,
    };
    if (unpaidCalls > mostCalls.venue)
      for (const earlier of this.places) if (earlier.address === address) earlier.urgency = 'idle';
    this.places.push(place);
    return place;
  }
}
