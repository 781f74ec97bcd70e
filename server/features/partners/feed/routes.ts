import { feedOperations } from '#shared/contracts/feed';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { pageOfEvents } from './service';

export function feedRoutes({ db }: Platform): Route[] {
  return [
    route(feedOperations.listEvents, ({ key, partnerId, query }) =>
      pageOfEvents(
        db,
        key ? { registryId: key.registryId, keyId: key.id } : { partnerId: partnerId ?? '' },
        query,
      ),
    ),
  ];
}
