import { searchOperations as operations } from '#shared/contracts/search';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { findRegistries } from './service';

export function searchRoutes(ctx: Platform): Route[] {
  return [route(operations.findRegistries, ({ query }) => findRegistries(ctx, query))];
}
