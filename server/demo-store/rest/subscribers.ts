import { Router } from 'express';
import { z } from 'zod';
import { parseInput, Refusal } from '../errors';
import type { Shop } from '../shop/shop';
import { v3Item } from './format';

const newSubscriber = z.object({ email: z.string().includes('@'), channel_id: z.int().default(1) });

export function subscriberRoutes({ storage }: Shop): Router {
  return Router().post('/v3/customers/subscribers', (request, response) => {
    const subscriber = parseInput(newSubscriber, request.body);
    if (storage.subscribers.get(subscriber.email))
      throw new Refusal(409, 'The address is already subscribed.');
    storage.subscribers.put({ id: subscriber.email, channelId: subscriber.channel_id });
    response.json(v3Item({ id: storage.nextId('subscriber'), ...subscriber }));
  });
}
