import { mapLimited } from '#server/platform/batches';
import { sum } from '#shared/money';
import { millisecondsOf, until } from './figures';
import type { BenchSite } from './site';

const giftCents = 500;

/** Lists with a gift card each, and gifts of money to them in turn. */
export class Gifts {
  private made = 0;

  private constructor(
    private readonly site: BenchSite,
    private readonly cards: { registryId: string; itemId: string }[],
  ) {}

  static async on(site: BenchSite, lists: number): Promise<Gifts> {
    const cards = [];
    while (cards.length < lists) {
      const registryId = await site.createList(0);
      const { id } = await site.call<{ id: string }>(`/registries/${registryId}/items`, { kind: 'giftCard' });
      cards.push({ registryId, itemId: id });
    }
    return new Gifts(site, cards);
  }

  /** Eight guests at a time, spread over the servers. It answers with the addresses to pay at. */
  checkOut(count: number, urls = [this.site.url], secret?: string): Promise<string[]> {
    return mapLimited(Array.from({ length: count }), 8, async () => {
      const turn = this.made++;
      const { registryId, itemId } = this.cards[turn % this.cards.length] ?? {};
      const response = await fetch(`${urls[turn % urls.length]}/api/v1/checkouts`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(secret && { authorization: `Bearer ${secret}` }) },
        body: JSON.stringify({ cart: { registryId, lines: [{ itemId, amountCents: giftCents }] } }),
      });
      if (!response.ok) throw new Error(await response.text());
      return ((await response.json()) as { checkoutUrl: string }).checkoutUrl;
    });
  }

  /** Pays with the webhooks held back, then times from their release until every gift is on its list. */
  async millisecondsToCredit(checkoutUrls: string[], delayMs = 0): Promise<number> {
    await this.site.control('PUT', '/faults', { webhooks: 'hold' });
    for (const checkoutUrl of checkoutUrls) await this.site.control('POST', '/pay', { checkoutUrl });
    const time = await millisecondsOf(() =>
      Promise.all([
        this.site.control('PUT', '/faults', { webhooks: 'normal', delayMs }),
        until(() => this.areCredited(), checkoutUrls.length > 1 ? 200 : 5),
      ]),
    );
    await this.site.control('PUT', '/faults', { delayMs: 0 });
    return time;
  }

  private async areCredited(): Promise<boolean> {
    const lists = await mapLimited(this.cards, 1, ({ registryId }) =>
      this.site.call<{ fundedCents: number }>(`/registries/${registryId}/statistics`),
    );
    return sum(lists, (list) => list.fundedCents) === this.made * giftCents;
  }
}
