import { settingsOperations as operations } from '#shared/contracts/settings';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { addSitePicture } from '../../content/pictures';
import { changeSettings, describeSettings, settingsHistory } from './service';

export function settingsRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.getSettings, () => describeSettings(ctx)),
    route(operations.changeSettings, ({ userId, body, headers }) =>
      changeSettings(ctx, userId, body, headers['if-match']),
    ),
    route(operations.listSettingChanges, ({ query }) => settingsHistory(ctx.db, query)),
    route(operations.uploadSitePicture, async ({ userId, body, query }) => ({
      url: await addSitePicture(ctx, userId, body, query.use),
    })),
  ];
}
