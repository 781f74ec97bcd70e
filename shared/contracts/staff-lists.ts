import { z } from 'zod';
import { alertKinds, listStates, registryTypes } from '../vocabulary';
import { branchName } from './branches';
import { calendarDate, cents, line, listOf, paging, queryInteger } from './fields';
import { operation } from './operation';
import { listSummary, staffDelivery } from './staff-desk';

const value = queryInteger({ min: 0, max: 2_000_000_000 }).optional();

const listFilter = z.object({
  eventFrom: calendarDate.optional().describe('With this or `eventTo`, lists with no date are left out.'),
  eventTo: calendarDate.optional().describe('The last day, which is included.'),
  type: z.enum(registryTypes).optional(),
  state: z.enum(listStates).optional(),
  minValueCents: value,
  maxValueCents: value,
});
export type ListFilter = z.output<typeof listFilter>;

const listQuery = listFilter.extend({
  search: line({ min: 1, max: 254 })
    .optional()
    .describe(
      'A name, phone, e-mail address, order number or list number. Its 30 best matches come as one page.',
    ),
  ...paging,
});
export type ListQuery = z.output<typeof listQuery>;

const foundLists = listOf(
  listSummary.extend({ valueCents: cents.describe('All that was paid through the list, less refunds.') }),
).extend({ hasMore: z.boolean().describe('More match than are here. A search should then be narrowed.') });
export type FoundLists = z.output<typeof foundLists>;

const todaysWork = z
  .object({
    today: calendarDate,
    deliveries: z
      .object({
        count: z.int(),
        overdueCount: z.int(),
        items: z.array(staffDelivery).describe('The first few.'),
      })
      .describe('Those that can leave today and have not.'),
    events: z
      .object({
        eventFrom: calendarDate,
        eventTo: calendarDate,
        items: z.array(listSummary),
        hasMore: z.boolean(),
      })
      .describe('Today and the six days after it.'),
    till: z
      .object({
        count: z.int(),
        days: z
          .array(
            z.object({ day: calendarDate, branch: branchName.nullable(), count: z.int(), totalCents: cents }),
          )
          .describe('The oldest few.'),
      })
      .nullable()
      .describe('Sales to tick off. Only managers get it.'),
    alerts: z
      .object({ count: z.int(), kinds: z.array(z.object({ kind: z.enum(alertKinds), count: z.int() })) })
      .nullable()
      .describe('Only managers get it.'),
  })
  .meta({ id: 'TodaysWork' });
export type TodaysWork = z.output<typeof todaysWork>;

export const staffListOperations = {
  getTodaysWork: operation('GET /staff/today', {
    summary: "What waits at the desk today, as far as the caller's role may see it",
    access: 'staff',
    response: todaysWork,
  }),
  findLists: operation('GET /staff/registries', {
    summary: 'Search or filter the lists of any privacy',
    description:
      'Without `search`, the soonest event comes first if `eventFrom` is given, the highest value if there is a bound on value and none on dates, and otherwise the latest event.',
    access: 'staff',
    query: listQuery,
    response: foundLists,
  }),
  exportLists: operation('GET /staff/exports/lists', {
    summary:
      'The filtered lists as CSV, with the contacts of owners who agreed to offers; it is noted in the history',
    access: 'manager',
    query: listFilter,
    download: 'text/csv',
  }),
  exportAddresses: operation('GET /staff/exports/addresses', {
    summary:
      "The addresses of the deliveries that can leave today, as CSV for a courier's software; it is noted in the history",
    access: 'staff',
    download: 'text/csv',
  }),
};
