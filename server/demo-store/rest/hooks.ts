import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import type { Hook } from '../shop/records';
import type { Shop } from '../shop/shop';
import { paging, v3Item, v3List, type Json } from './format';

const newHook = z.object({
  scope: z.string().regex(/^store(\/(\w+|\*))+$/),
  destination: z.url({ protocol: /^https?$/ }),
  is_active: z.boolean().optional(),
  headers: z.record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]*$/)).nullish(),
});

const hookQuery = paging.extend({
  scope: z.string().optional(),
  destination: z.string().optional(),
  is_active: z.stringbool().optional(),
});

export function hookRoutes({ storage, time }: Shop): Router {
  const router = Router();
  const hookOf = (id: string): Hook => found(storage.hooks.get(Number(id)), 'webhook');

  function hookJson(hook: Hook): Json {
    return {
      id: hook.id,
      client_id: 'demo-client',
      store_hash: storage.hash,
      scope: hook.scope,
      destination: hook.destination,
      is_active: hook.isActive,
      headers: hook.headers,
      created_at: hook.createdAt,
      updated_at: hook.updatedAt,
    };
  }

  function save(hook: Omit<Hook, 'updatedAt'>): Json {
    const others = storage.hooks.all().filter(({ id }) => id !== hook.id);
    if (others.some(({ scope, destination }) => scope === hook.scope && destination === hook.destination)) {
      throw new Refusal(422, 'A webhook with this scope and destination already exists.');
    }
    return v3Item(hookJson(storage.hooks.put({ ...hook, updatedAt: time() })));
  }

  router.get('/v3/hooks', (request, response) => {
    const query = parseInput(hookQuery, request.query);
    const hooks = storage.hooks
      .all()
      .filter((hook) => (query.scope ?? hook.scope) === hook.scope)
      .filter((hook) => (query.destination ?? hook.destination) === hook.destination)
      .filter((hook) => (query.is_active ?? hook.isActive) === hook.isActive);
    response.json(v3List(hooks.map(hookJson), query));
  });

  router.post('/v3/hooks', (request, response) => {
    const { is_active: isActive = true, headers = null, ...target } = parseInput(newHook, request.body);
    response.json(save({ id: storage.nextId('hook'), ...target, isActive, headers, createdAt: time() }));
  });

  router.put('/v3/hooks/:id', (request, response) => {
    const hook = hookOf(request.params.id);
    const { is_active: isActive = hook.isActive, ...change } = parseInput(newHook.partial(), request.body);
    response.json(save({ ...hook, ...change, isActive }));
  });

  router.delete('/v3/hooks/:id', (request, response) => {
    const hook = hookOf(request.params.id);
    storage.hooks.delete(hook.id);
    response.json(v3Item(hookJson(hook)));
  });

  return router;
}
