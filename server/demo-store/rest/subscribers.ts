import { Router } from 'express';
import { z } from 'zod';
import { parseInput, Refusal } from '../errors';
import type { Shop } from '../shop/shop';
import { paging, v3Item, v3List } from './format';

const newSubscriber = z.object({ email: z.string().includes('@'), channel_id: z.int().default(1) });

export function subscriberRoutes({ storage }: Shop): Router {
  const path = '/v3/customers/subscribers';
  const router = Router().get(path, (request, response) => {
    response.json(
      v3List(
        storage.subscribers.all().map(({ id }) => ({ email: id })),
        parseInput(paging, request.query),
      ),
    );
  });
  // Without a filter, the real store removes everybody too.
  router.delete(path, (request, response) => {
    const { email } = parseInput(z.object({ email: z.string().optional() }), request.query);
    for (const { id } of storage.subscribers.all())
      if (!email || id.toLowerCase() === email.toLowerCase()) storage.subscribers.delete(id);
    response.status(204).end();
  });
  return router.post(path, (request, response) => {
    const subscriber = parseInput(newSubscriber, request.body);
    if (storage.subscribers.get(subscriber.email))
      throw new Refusal(409, 'The address is already subscribed.');
    storage.subscribers.put({ id: subscriber.email, channelId: subscriber.channel_id });
    response.json(v3Item({ id: storage.nextId('subscriber'), ...subscriber }));
  });
}
