import { addDays, dateInAthens } from '#shared/calendar';
import type { TodaysWork } from '#shared/contracts/staff-lists';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AlertKind } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { openFlags } from '#server/platform/alerts/flags';
import type { Db } from '#server/platform/db/schema';
import { getUser } from '../../accounts/queries';
import { filteredLists } from '../lists/queries';
import { summariserFor } from '../summaries';
import { tillDays } from '../till/days';
import { describeForStaff, queuePage } from './deliveries';
import { countDueBy } from './due-queries';

const shown = 8;

async function managersWork(db: Db, managerId: string): Promise<Pick<TodaysWork, 'till' | 'alerts'>> {
  const days = (await tillDays(db, managerId)).map(({ day, branch, sales, totalCents }) => ({
    day,
    branch,
    count: sales.length,
    totalCents,
  }));
  const kinds = (await openFlags(db)).map(({ kind }) => kind as AlertKind);
  return {
    till: { count: sum(days, ({ count }) => count), days: days.slice(0, shown) },
    alerts: {
      count: kinds.length,
      kinds: [...new Set(kinds)].map((kind) => ({
        kind,
        count: kinds.filter((each) => each === kind).length,
      })),
    },
  };
}

export async function todaysWork(ctx: AppContext, userId: string, language: Language): Promise<TodaysWork> {
  const { db } = ctx;
  const today = dateInAthens(ctx.clock.now());
  const due = (await queuePage(db, { limit: shown })).rows.filter(({ due_on }) => due_on <= today);
  const week = { eventFrom: today, eventTo: addDays(today, 6) };
  const events = await filteredLists(db, week, { today, limit: shown + 1, skipsDeleted: true });
  const isManager = (await getUser(db, userId)).staff_role === 'manager';
  return {
    today,
    deliveries: {
      count: await countDueBy(db, today),
      overdueCount: await countDueBy(db, addDays(today, -1)),
      items: await describeForStaff(ctx, userId, due, language),
    },
    events: {
      ...week,
      items: events.slice(0, shown).map(await summariserFor(ctx, userId)),
      hasMore: events.length > shown,
    },
    ...(isManager ? await managersWork(db, userId) : { till: null, alerts: null }),
  };
}
