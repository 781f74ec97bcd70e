import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput, Refusal } from '../errors';
import type { Script } from '../shop/records';
import { CHANNEL_LANGUAGES, type Shop } from '../shop/shop';
import { paging, v3Item, v3List, type Json } from './format';

const MAX_SCRIPTS = 10;

const scriptInput = z.object({
  name: z.string().min(1).max(255),
  kind: z.literal('script_tag'),
  html: z
    .string()
    .max(65_536)
    .regex(/^<script>[^]*<\/script>$/),
  location: z.enum(['head', 'footer']),
  visibility: z.enum(['storefront', 'all_pages', 'checkout', 'order_confirmation']),
  channel_id: z
    .int()
    .refine((id) => CHANNEL_LANGUAGES.has(id), 'There is no such channel')
    .default(1),
  consent_category: z.enum(['essential', 'functional', 'analytics', 'targeting']).optional(),
  enabled: z.boolean().default(true),
  auto_uninstall: z.boolean().default(false),
});

function scriptJson(script: Script): Json {
  const { id, name, html, location, visibility, enabled } = script;
  return {
    uuid: id,
    kind: 'script_tag',
    name,
    html,
    location,
    visibility,
    enabled,
    channel_id: script.channelId,
    consent_category: script.consentCategory,
    auto_uninstall: script.autoUninstall ?? false,
  };
}

export function scriptRoutes({ storage: { scripts } }: Shop): Router {
  const router = Router();

  function save(id: string, body: unknown): Json {
    const { name, html, location, visibility, enabled, ...input } = parseInput(scriptInput, body);
    const placing = {
      channelId: input.channel_id,
      consentCategory: input.consent_category ?? 'unknown',
      autoUninstall: input.auto_uninstall,
    };
    return v3Item(scriptJson(scripts.put({ id, name, html, location, visibility, enabled, ...placing })));
  }

  router.get('/v3/content/scripts', (request, response) => {
    const query = parseInput(paging.extend({ 'channel_id:in': z.string().optional() }), request.query);
    const channelIds = query['channel_id:in']?.split(',').map(Number);
    const listed = scripts.all().filter(({ channelId }) => channelIds?.includes(channelId) ?? true);
    response.json(v3List(listed.map(scriptJson), query));
  });

  router.post('/v3/content/scripts', (request, response) => {
    if (scripts.all().length >= MAX_SCRIPTS)
      throw new Refusal(422, `An app may have ${MAX_SCRIPTS} scripts.`);
    response.json(save(randomUUID(), request.body));
  });

  router.put('/v3/content/scripts/:id', (request, response) => {
    const script = found(scripts.get(request.params.id), 'script');
    // `unknown` can be read, but not sent.
    const category = script.consentCategory === 'unknown' ? undefined : script.consentCategory;
    response.json(
      save(script.id, { ...scriptJson(script), consent_category: category, ...(request.body as Json) }),
    );
  });

  return router;
}
