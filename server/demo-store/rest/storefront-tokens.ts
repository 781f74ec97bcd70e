import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { parseInput } from '../errors';
import { CHANNEL_LANGUAGES, type Shop } from '../shop/shop';
import { v3Item } from './format';

const newToken = z.object({
  channel_ids: z.array(z.int().refine((id) => CHANNEL_LANGUAGES.has(id), 'There is no such channel')).min(1),
  expires_at: z
    .int()
    .min(0)
    .max(2 ** 32, 'Expected seconds'),
  scopes: z.tuple([z.literal('Unauthenticated')]),
});

export function storefrontTokenRoutes({ storage }: Shop): Router {
  const router = Router();

  router.post('/v3/storefront/api-token-private', (request, response) => {
    const { channel_ids: channelIds, expires_at: expiresAt } = parseInput(newToken, request.body);
    response.json(
      v3Item({ token: storage.storefrontTokens.put({ id: randomUUID(), channelIds, expiresAt }).id }),
    );
  });

  return router;
}
