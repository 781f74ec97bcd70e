import { type Registry, registryOperations as operations } from '#shared/contracts/registries';
import { registryTypes } from '#shared/vocabulary';
import { type Route, route, wholeList } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { closeRegistry, deleteRegistry, reopenRegistry } from './lifecycle';
import { readPhoto } from './photo/queries';
import { changeLook, removePhoto, setPhoto } from './photo/service';
import { getRegistry, isOwner, type RegistryRow } from './queries';
import { toRegistry } from './rules';
import { activeRegistriesOf, createRegistry, updateRegistry } from './service';
import { slugAvailability } from './slugs/service';
import { eventTypeNames } from './type-names';

export function registryRoutes(ctx: Platform): Route[] {
  const { db, clock } = ctx;
  const forOwner = (row: RegistryRow): Registry => toRegistry(row, true, clock.now());
  const tagged = (registry: Registry, setHeader: (name: string, value: string) => void): Registry => {
    setHeader('ETag', `"${registry.revision}"`);
    return registry;
  };
  return [
    route(operations.listRegistryTypes, ({ language }) =>
      wholeList(
        registryTypes
          .map((slug, index) => ({ id: index + 1, slug, name: eventTypeNames[slug][language] }))
          .filter(({ slug }) => ctx.config.shop.registryTypes.includes(slug)),
      ),
    ),
    route(operations.createRegistry, async ({ userId, body }) =>
      forOwner(await createRegistry(ctx, userId, body)),
    ),
    route(operations.listMyRegistries, async ({ userId }) =>
      wholeList((await activeRegistriesOf(db, userId)).map(forOwner)),
    ),
    route(operations.getRegistry, async ({ registryId, userId, setHeader }) => {
      const row = await getRegistry(db, registryId);
      return tagged(toRegistry(row, await isOwner(db, registryId, userId), clock.now()), setHeader);
    }),
    route(operations.updateRegistry, async ({ registryId, body, headers, setHeader }) =>
      tagged(forOwner(await updateRegistry(ctx, registryId, body, headers['if-match'])), setHeader),
    ),
    route(operations.closeRegistry, async ({ registryId }) => forOwner(await closeRegistry(ctx, registryId))),
    route(operations.reopenRegistry, async ({ registryId, body }) =>
      forOwner(await reopenRegistry(ctx, registryId, body.endDate)),
    ),
    route(operations.deleteRegistry, ({ registryId, userId }) => deleteRegistry(ctx, { registryId, userId })),
    route(operations.checkSlug, ({ registryId, query }) => slugAvailability(db, registryId, query.slug)),
    route(operations.getPhoto, async ({ registryId, query }) => {
      const content = await readPhoto(db, registryId, query.size ?? 'large');
      if (!content) throw new ProblemError('not_found');
      return { content };
    }),
    route(operations.setPhoto, async ({ registryId, userId, body }) =>
      forOwner(await setPhoto(ctx, { registryId, userId }, body)),
    ),
    route(operations.changeLook, async ({ registryId, userId, body }) =>
      forOwner(await changeLook(ctx, { registryId, userId }, body)),
    ),
    route(operations.removePhoto, async ({ registryId }) => forOwner(await removePhoto(ctx, registryId))),
  ];
}
