import { eventOperations } from '#shared/contracts/event';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { calendarFile } from './calendar-file';
import { forVisitors, programmeOf, proposedReplyBy } from './rules';
import { describeEvent, occasionOf, saveEvent } from './service';

export function eventRoutes(ctx: Platform): Route[] {
  const operations = eventOperations;
  const { db } = ctx;
  return [
    route(operations.getEvent, async ({ registryId, query: { movedFrom } }) => {
      const occasion = await occasionOf(db, registryId);
      const event = describeEvent(occasion);
      if (movedFrom === undefined) return event;
      const formerDate = movedFrom === 'undecided' ? null : movedFrom;
      return { ...event, proposedReplyBy: proposedReplyBy(occasion, formerDate, ctx.clock.now()) };
    }),
    route(operations.saveEvent, ({ registryId, body, headers }) =>
      saveEvent(ctx, registryId, body, headers['if-match']),
    ),
    route(operations.getProgramme, async ({ registryId, language }) =>
      programmeOf(forVisitors(await occasionOf(db, registryId)), language),
    ),
    route(operations.getCalendar, async ({ registryId, language }) =>
      calendarFile(ctx, forVisitors(await occasionOf(db, registryId)), language),
    ),
  ];
}
