import { addDays, dateInAthens } from '#shared/calendar';
import type { AppContext } from '../app-context';
import type { Doro } from '../boot';
import { findUserByEmail } from '../features/accounts/queries';
import { createAccount, detailsOf } from '../features/accounts/sign-up';
import { syncOrder } from '../features/checkout/orders/sync';
import { createCheckout } from '../features/checkout/service';
import { sampleRegistryName } from '../features/content/site';
import { placesOfOrders } from '../features/custody/queries';
import { giftIdOf } from '../features/custody/rules';
import { dispatchDelivery } from '../features/receiving/deliveries/dispatch';
import { requestDelivery } from '../features/receiving/deliveries/requests';
import { exchangeGift } from '../features/receiving/exchanges';
import { addFund } from '../features/registries/items/funds';
import type { ItemRow } from '../features/registries/items/queries';
import { addItem } from '../features/registries/items/service';
import { withRegistryLock } from '../features/registries/lock-queries';
import { createRegistry } from '../features/registries/service';
import { giveRole } from '../features/staff/access/members';
import { readValue, writeValue } from '../platform/db/key-values';
import { newId } from '../platform/ids';
import { demoStorePath } from '../store-choice';
import { demoManager, demoOwner, type Sample, samples } from './samples';

const guestAddress = { address: 'Οδός Δείγματος 40', city: 'Βόλος', zip: '38221', country: 'GR' };

async function receive(
  ctx: AppContext,
  orderId: number,
  fate: Sample['gifts'][number]['fate'],
): Promise<void> {
  const [place] = await placesOfOrders(ctx.db, [orderId]);
  if (!place?.held || !fate) return;
  const [registryId, giftId] = [place.registry_id, giftIdOf(place)];
  if (fate === 'exchanged') {
    if (ctx.config.exchanges) await exchangeGift(ctx, { registryId, giftId, quantity: 1 });
    return;
  }
  await withRegistryLock(ctx, registryId, async (tx) => {
    const [delivery] = await requestDelivery(tx, { method: 'address', lines: [{ giftId, quantity: 1 }] });
    if (delivery && fate === 'dispatched')
      await dispatchDelivery(tx, delivery.id, { carrier: 'ACS', trackingNumber: '7400123456' });
  });
}

async function give({ ctx, url }: Doro, item: ItemRow, gift: Sample['gifts'][number]): Promise<void> {
  const cart = { registryId: item.registry_id, lines: [{ itemId: item.id, amountCents: gift.amountCents }] };
  const request = { cart, giverName: gift.from, wishes: gift.wishes };
  const { checkoutUrl } = await createCheckout(
    ctx,
    request,
    { userId: null, visitor: { id: newId() }, address: 'samples', language: 'el' },
    undefined,
  );
  const paid = await fetch(`${url}${demoStorePath}/control/pay`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ checkoutUrl, shipTo: gift.fate === 'elsewhere' ? guestAddress : undefined }),
  });
  const { orderId } = (await paid.json()) as { orderId: number };
  await syncOrder(ctx, orderId);
  await receive(ctx, orderId, gift.fate);
}

async function seedSample(doro: Doro, ownerId: string, sample: Sample): Promise<string> {
  const { ctx } = doro;
  const { id } = await createRegistry(ctx, ownerId, {
    ...sample.registry,
    eventDate: addDays(dateInAthens(ctx.clock.now()), sample.daysToGo),
    termsAccepted: true,
    privacy: 'public',
    homeAddress: {
      ...sample.city,
      address: 'Οδός Δείγματος 12',
      region: null,
      country: 'GR',
      phone: '+302100000001',
    },
  });
  for (const asked of sample.items) {
    const item = await ('fund' in asked ? addFund(ctx, id, asked.fund, 'en') : addItem(ctx, id, asked, 'en'));
    for (const gift of sample.gifts.filter(({ productId }) => productId === item.product_id))
      await give(doro, item, gift);
  }
  return id;
}

/** Fills a new demo through the same services that people use, and answers with the first sample's id. */
export async function seedSamples(doro: Doro): Promise<string | undefined> {
  const { ctx } = doro;
  if (!(await findUserByEmail(ctx.db, demoOwner.email))) {
    const owner = await createAccount(ctx, await detailsOf(demoOwner, 'en'));
    for (const sample of samples.toReversed()) {
      await writeValue(ctx.db, sampleRegistryName, await seedSample(doro, owner.id, sample));
    }
  }
  if (!(await findUserByEmail(ctx.db, demoManager.email))) {
    await createAccount(ctx, await detailsOf(demoManager, 'en'));
    await giveRole(ctx, null, demoManager.email, 'manager');
  }
  return readValue(ctx.db, sampleRegistryName);
}
