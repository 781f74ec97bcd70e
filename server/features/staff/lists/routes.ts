import { dateInAthens } from '#shared/calendar';
import { staffListOperations as operations } from '#shared/contracts/staff-lists';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { courierCsv } from '../desk/courier';
import { todaysWork } from '../desk/today';
import { exportLists } from './export';
import { findLists } from './table';

export function staffListRoutes(ctx: AppContext): Route[] {
  const dated = (name: string): string => `${name}-${dateInAthens(ctx.clock.now())}.csv`;
  return [
    route(operations.getTodaysWork, ({ userId, language }) => todaysWork(ctx, userId, language)),
    route(operations.findLists, ({ userId, query }) => findLists(ctx, userId, query)),
    route(operations.exportLists, async ({ userId, query, language }) => ({
      filename: dated('lists'),
      content: await exportLists(ctx, userId, query, language),
    })),
    route(operations.exportAddresses, async ({ userId, language }) => ({
      filename: dated('courier'),
      content: await courierCsv(ctx, userId, language),
    })),
  ];
}
