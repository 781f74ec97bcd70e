import { z } from 'zod';
import { workbookType } from '../facade';
import { limits } from '../limits';
import { abuseReasons, alertKinds, remedies, registryTypes, salesChannels } from '../vocabulary';
import { branchFilter, branchName } from './branches';
import {
  calendarDate,
  cents,
  clearable,
  email,
  integer,
  line,
  listOf,
  ourId,
  paragraphs,
  queryInteger,
  storeIdRange,
} from './fields';
import { operation } from './operation';
import { listErrors, listSummary, sale } from './staff-desk';

const tillSale = sale.omit({ isRepeat: true }).extend({
  listNumber: z.int(),
  clerkName: z.string(),
  soldAt: z.iso.datetime(),
  refundedCents: cents,
  isUndone: z.boolean().describe('It was cancelled or wholly refunded, and is not in the total.'),
  isOwn: z.boolean(),
  isOwnSale: z.boolean().describe('The reader entered it, and the shop has another manager to check it.'),
});
const tillDay = z
  .object({ day: calendarDate, branch: branchName.nullable(), totalCents: cents, sales: z.array(tillSale) })
  .meta({ id: 'TillDay' });
export type TillDay = z.output<typeof tillDay>;

const attachment = z
  .object({
    orderId: z.int(),
    buyerName: z.string(),
    isPaid: z.boolean().describe('An order that is not is credited once it is.'),
    lines: z.array(
      z.object({
        name: z.string(),
        quantity: z.int(),
        cents: cents.describe('After refunds.'),
        surplusUnits: z
          .int()
          .describe('How many of them the list does not want. They are credited all the same.'),
        itemId: z.string().nullable().describe('Null when it matches no gift, and credits nothing.'),
      }),
    ),
    creditCents: cents,
    repaysCents: cents.describe('The part of that which only pays off a negative balance.'),
  })
  .meta({ id: 'Attachment' });
export type Attachment = z.output<typeof attachment>;

const alert = z
  .object({
    key: z.string(),
    kind: z.enum(alertKinds),
    raisedAt: z.iso.datetime(),
    message: z.string().describe('In English, as the `flags` command prints it.'),
    facts: z.object({
      orderId: z.int().nullable(),
      list: listSummary.nullable(),
      balanceCents: cents.nullable(),
      undeliveredUnits: z.int().nullable(),
    }),
    remedies: z.array(z.enum(remedies)),
  })
  .meta({ id: 'Alert' });
export type Alert = z.output<typeof alert>;

const reason = line(limits.staffText);

const remedyRequest = z.object({
  key: z.string().min(1).max(200),
  remedy: z.enum(remedies).exclude(['attach']),
  amountCents: integer({ ...limits.amountCents, min: 0 })
    .optional()
    .describe('For `refunded`: all that went back. For `writeOff`: what the manager was shown.'),
  reason: reason.optional().describe('Needed for `writeOff`.'),
  email: email.optional().describe('For `contact`, with `name`.'),
  name: line({ ...limits.giverName, min: 1 }).optional(),
});
export type RemedyRequest = z.output<typeof remedyRequest>;

const newAbuseReport = z.object({
  reason: z.enum(abuseReasons),
  details: clearable(paragraphs({ ...limits.staffText, min: 0 })),
});
export type NewAbuseReport = z.output<typeof newAbuseReport>;

const reportedList = z
  .object({
    list: listSummary,
    suspensionReason: z.string().nullable(),
    reportCount: z.int(),
    reports: z
      .array(z.object({ reason: z.enum(abuseReasons), details: z.string().nullable(), at: z.iso.datetime() }))
      .describe('The newest 20 that are open.'),
  })
  .meta({ id: 'ReportedList' });
export type ReportedList = z.output<typeof reportedList>;

const monthFigures = z.object({
  month: z.string(),
  listsOpened: z.int(),
  listsClosed: z.int(),
  salesCents: cents.describe('The money that the store took in the month, less what it refunded in it.'),
  refundedCents: cents,
  paidByCardCents: cents.describe(
    'Paid with gift cards or store credit, less refunds. It is not in `salesCents`.',
  ),
  countedTwiceCents: cents.describe(
    "What to take off the store's own sales: gifts of money and exchanges, less refunds, which it counts again when their card is spent.",
  ),
  exchangedCents: cents,
  collectedCents: cents,
  writtenOffCents: cents,
  balanceCents: cents.describe("All lists' balances together, at the month's end."),
});
export type MonthFigures = z.output<typeof monthFigures>;

const rankedProduct = z.object({ productId: z.int(), name: z.string(), sku: z.string(), count: z.int() });

const report = monthFigures
  .extend({
    byEventType: z.array(z.object({ type: z.enum(registryTypes), salesCents: cents })),
    byChannel: z.array(z.object({ channel: z.enum(salesChannels), salesCents: cents })),
    byBranch: z
      .array(z.object({ name: z.string().nullable(), salesCents: cents }))
      .describe('Sales at the till, with null for those of no branch. Empty when none of them has a branch.'),
    byPartner: z
      .array(z.object({ name: z.string(), salesCents: cents }))
      .describe(
        "The online sales that were made with a partner's secret, or with a key that it got by connecting.",
      ),
    mostListed: z.array(rankedProduct).describe('By the times that it was added in the month.'),
    mostBought: z.array(rankedProduct).describe('By units, less returns.'),
    owed: z
      .object({
        uncollectedCents: cents,
        overdrawnCents: cents.describe('What lists owe the shop after refunds of collected money.'),
        unspentCardsCents: cents,
        cardsCheckedAt: z.iso
          .datetime()
          .nullable()
          .describe('The store told what is left on each unspent card at this time or later.'),
        heldGoodsCents: cents,
        heldUnits: z.int(),
      })
      .describe("At the month's end, which for the present month is now."),
    adjustments: z
      .object({ count: z.int(), salesCents: cents })
      .describe("What was found after its own month was closed. It is part of this month's figures."),
    isOver: z.boolean().describe('The month has ended, so it can be closed.'),
    closedAt: z.iso.datetime().nullable().describe('A closed month never changes.'),
    months: z.array(monthFigures).describe('The twelve that end with this one.'),
  })
  .meta({ id: 'MonthReport' });
export type MonthReport = z.output<typeof report>;

const month = z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/);
const monthQuery = z.object({
  month: month.optional().describe('`YYYY-MM`, in Athens. Without it, the present month.'),
});
const orderParams = z.object({ id: ourId, orderId: queryInteger(storeIdRange) });
const attachErrors = [...listErrors, 'order_not_found', 'order_attached', 'store_unavailable'] as const;

export const staffManagementOperations = {
  listTillDays: operation('GET /staff/till-days', {
    summary: 'Sales at the till that no manager has ticked off, by day and branch',
    access: 'manager',
    query: z.object({ branchId: branchFilter }),
    response: listOf(tillDay),
  }),
  checkTillSales: operation('POST /staff/till-days/{day}/check', {
    summary: "Tick a day's sales off against the till's receipts, which frees their money",
    access: 'manager',
    params: z.object({ day: calendarDate }),
    body: z.object({
      saleIds: z
        .array(ourId)
        .max(2000)
        .optional()
        .describe("Without it, all of the day's, except those on the caller's own lists."),
    }),
    response: z.object({ checked: z.int() }),
    errors: ['own_registry', 'own_sale'],
    example: { request: {} },
  }),
  previewAttachment: operation('GET /staff/registries/{id}/orders/{orderId}', {
    summary: 'What attaching a store order would credit',
    access: 'manager',
    params: orderParams,
    response: attachment,
    errors: attachErrors,
  }),
  attachOrder: operation('POST /staff/registries/{id}/orders/{orderId}', {
    summary: 'Attach a store order that was placed without the list',
    access: 'manager',
    params: orderParams,
    status: 201,
    response: attachment,
    errors: [...attachErrors, 'order_unmatched'],
  }),
  listAlerts: operation('GET /staff/alerts', {
    summary: 'What needs a person: the oldest 100',
    access: 'manager',
    response: listOf(alert).extend({ total: z.int() }),
  }),
  remedyAlert: operation('POST /staff/alerts/remedy', {
    summary: "Apply one of an alert's remedies",
    access: 'manager',
    body: remedyRequest,
    response: z.object({ isSettled: z.boolean().describe('False while its cause is still there.') }),
    errors: [
      'alert_not_found',
      'own_registry',
      'owner_reachable',
      'contact_is_staff',
      'second_manager_needed',
      'manager_too_new',
      'amount_changed',
      'order_not_found',
      'store_unavailable',
    ],
    example: { request: { key: 'refund-unrecorded:1042', remedy: 'refunded', amountCents: 1250 } },
  }),
  reportAbuse: operation('POST /registries/{id}/reports', {
    summary: 'Report a list to the shop',
    access: 'viewer',
    throttle: 'report',
    body: newAbuseReport,
    example: { request: { reason: 'impersonation' } },
  }),
  listReportedLists: operation('GET /staff/abuse', {
    summary: 'Lists that are reported or suspended',
    access: 'manager',
    response: listOf(reportedList),
  }),
  dismissReports: operation('DELETE /staff/registries/{id}/reports', {
    summary: "Close a list's reports and leave it as it is",
    access: 'manager',
    errors: listErrors,
  }),
  suspendList: operation('POST /staff/registries/{id}/suspend', {
    summary: 'Shut a list to guests and owners; the owners are mailed the reason',
    access: 'manager',
    body: z.object({ reason }),
    errors: listErrors,
    example: { request: { reason: 'The people named on it say that it is not theirs.' } },
  }),
  restoreList: operation('POST /staff/registries/{id}/restore', {
    summary: 'Lift a suspension; the owners are mailed the reason',
    access: 'manager',
    body: z.object({ reason }),
    errors: listErrors,
    example: { request: { reason: 'The owners have shown who they are.' } },
  }),
  getMonthReport: operation('GET /staff/report', {
    summary: "A month's lists and sales, and what the shop owes",
    access: 'manager',
    query: monthQuery,
    response: report,
  }),
  exportMonthReport: operation('GET /staff/report/export', {
    summary: 'The same, as CSV for Excel',
    access: 'manager',
    query: monthQuery,
    download: 'text/csv',
  }),
  getMonthWorkbook: operation('GET /staff/report/workbook', {
    summary: "The accountant's workbook: every row behind the month's figures, with VAT",
    description:
      "The store gives no VAT rate, so a row has the roundest one that leads to its tax, or none if two would. An order that is cancelled or disputed after payment has a refund's row. What was spent of a card before an upgrade from the first two releases counts at that upgrade.",
    access: 'manager',
    query: monthQuery,
    download: workbookType,
    errors: ['server_busy', 'month_too_heavy'],
  }),
  closeMonth: operation('POST /staff/report/close', {
    summary: 'Close a finished month and all before it, for good',
    description:
      'What is found later enters the first open month as an adjustment. For a closed month, the answer is when it was closed.',
    access: 'manager',
    body: z.object({ month: month.describe('`YYYY-MM`, in Athens.') }),
    response: z.object({ closedAt: z.iso.datetime() }),
    errors: ['month_not_over', 'orders_unread', 'server_busy', 'month_too_heavy'],
    example: { request: { month: '2026-11' } },
  }),
};
