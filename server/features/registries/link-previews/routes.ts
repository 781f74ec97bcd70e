import { linkPreviewOperations as operations } from '#shared/contracts/link-previews';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { previewLink } from './service';

export function linkPreviewRoutes(ctx: AppContext): Route[] {
  return [route(operations.previewLink, ({ userId, body }) => previewLink(ctx, userId, body.url))];
}
