import { z } from 'zod';
import { isCalendarDate } from '../calendar';
import { type FieldIssue, fieldCodes, type ProblemCode, problems } from '../error-codes';
import { limits, type Range } from '../limits';
import { holdsIban } from '../rules/iban';
import { parseLink } from '../rules/link';
import { normalisePhone } from '../rules/phone';
import {
  checkEmail,
  checkLength,
  checkPersonName,
  composed,
  tidyEmail,
  tidyLine,
  tidyParagraphs,
} from '../rules/text';

export function reportIssue(context: z.RefinementCtx, issue: FieldIssue | null, path: string[] = []): void {
  if (issue) context.addIssue({ code: 'custom', params: issue, path });
}

function checkedText(
  tidy: (text: string) => string,
  check: (text: string) => FieldIssue | null,
  range: Range,
): z.ZodString {
  return z
    .string()
    .overwrite(tidy)
    .superRefine((text, context) => reportIssue(context, check(text)))
    .meta({ minLength: range.min, maxLength: range.max });
}

export function line(range: Range): z.ZodString {
  return checkedText(tidyLine, (text) => checkLength(text, range), range);
}

export function paragraphs(range: Range): z.ZodString {
  return checkedText(tidyParagraphs, (text) => checkLength(text, range), range);
}

function pathsToIbans(value: unknown, path: string[] = []): string[][] {
  if (typeof value === 'string') return holdsIban(value) ? [path] : [];
  return Object.entries(value ?? {}).flatMap(([key, part]) => pathsToIbans(part, [...path, key]));
}

/** For a text that guests read, or a request full of them. Never for an answer: older texts may hold one. */
export function withoutIban<Schema extends z.ZodType>(schema: Schema): Schema {
  return schema.superRefine((typed, context) => {
    for (const path of pathsToIbans(typed)) reportIssue(context, { code: 'iban_in_text' }, path);
  });
}

/** The empty string or null clears it. */
export const webLink = line(limits.link)
  .nullable()
  .transform((typed, context) => {
    const link = typed ? parseLink(typed) : null;
    if (typed && !link) reportIssue(context, { code: 'invalid_link' });
    return link;
  })
  .describe('An http or https address. Without a scheme it is taken as https.');

export function personName(range: Range = limits.personName): z.ZodString {
  return checkedText(tidyLine, (text) => checkPersonName(text, range), range);
}

export const personNameOrEmpty = checkedText(tidyLine, (text) => (text ? checkPersonName(text) : null), {
  ...limits.personName,
  min: 0,
});

export const email = checkedText(tidyEmail, checkEmail, limits.email);

export const emailOrEmpty = checkedText(tidyEmail, (text) => (text ? checkEmail(text) : null), {
  ...limits.email,
  min: 0,
});

export const optionalPhone = line({ ...limits.phone, min: 0 })
  .nullable()
  .transform((typed, context) => {
    const phone = typed ? normalisePhone(typed, 'GR') : null;
    if (typed && !phone) reportIssue(context, { code: 'invalid_phone' });
    return phone;
  })
  .describe('Read as a Greek number unless it has an international prefix.')
  .optional();

export const newPassword = checkedText(
  composed,
  (text) => checkLength(text, limits.password),
  limits.password,
);

/** An optional field that the empty string or null clears. */
export function clearable(text: z.ZodString): z.ZodOptional<z.ZodType<string | null, string | null>> {
  return text
    .nullable()
    .transform((value) => value || null)
    .optional();
}

export function integer({ min, max }: Range): z.ZodInt {
  return z.int().min(min).max(max);
}

export function queryInteger({ min, max }: Range): z.ZodCoercedNumber<number> {
  return z.coerce.number<number>().int().min(min).max(max);
}

export const storeIdRange: Range = { min: 1, max: 2_147_483_647 };
export const storeId = integer(storeIdRange);
export const ourId = z.string().min(1).max(100);
export const cents = z.int();
export const calendarDate = z.iso.date();

const undecidedDate = /^(1970-01-01([ T]00:00:00(\.000)?Z?)?)?$/;

function isEventDate(text: string): boolean {
  const year = Number(text.slice(0, 4));
  return isCalendarDate(text) && year >= limits.eventYear.min && year <= limits.eventYear.max;
}

export const dateOrUndecided = z
  .string()
  .superRefine((text, context) =>
    reportIssue(context, undecidedDate.test(text) || isEventDate(text) ? null : { code: 'invalid_date' }),
  )
  .nullable()
  .meta({ description: '`YYYY-MM-DD`, or null while undecided. `1970-01-01 00:00:00` is read as null.' })
  .transform((text) => (text === null || undecidedDate.test(text) ? null : text));

export const ifMatch = z.object({ 'if-match': z.string().max(200).optional() });

export const idempotencyKey = z.object({
  'idempotency-key': z
    .string()
    .max(200)
    .optional()
    .describe('A random value, such as a UUID, that makes a retry safe.'),
});

export const paging = {
  cursor: z.string().max(1000).optional(),
  limit: queryInteger(limits.pageSize).optional(),
};

export function listOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ items: z.ZodArray<T>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

const problemCode = z.enum(Object.keys(problems) as [ProblemCode]);

export const shortage = z
  .enum(['held', 'given', 'receivedElsewhere', 'closed'])
  .describe(
    'Why less is left than was asked for: another guest is paying, it has been given, the owner has it already, or the owner has collected it.',
  );

export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: problemCode,
    detail: z.string().optional().describe('The cause, in English, for a developer.'),
    errors: z
      .array(z.object({ field: z.string(), code: z.enum(fieldCodes), limit: z.int().optional() }))
      .optional(),
    itemId: z.string().optional().describe('The gift that a cart or checkout problem is about.'),
    productId: z.int().optional(),
    remaining: z
      .int()
      .optional()
      .describe('Units left, with `not_enough_left` on a product; messages left, with `quota_reached`.'),
    remainingCents: cents.optional().describe('The amount left, with `not_enough_left` on a money gift.'),
    shortage: shortage.optional(),
    checkoutId: z
      .string()
      .optional()
      .describe('With `checkout_already_paid`, `checkout_gone` and `payment_under_way`.'),
    sales: z
      .array(
        z.object({
          orderId: z.int(),
          receipt: z.string(),
          giverName: z.string().nullable(),
          totalCents: cents,
          soldAt: z.iso.datetime(),
        }),
      )
      .optional()
      .describe('With `receipt_used`: the earlier sales that this one may be.'),
    retryAfter: z
      .int()
      .optional()
      .describe(
        "With `store_unavailable` when the store's quota is the cause: the seconds of `Retry-After`.",
      ),
    placeInLine: z
      .int()
      .optional()
      .describe('It counts from 1, and is kept for the same request if that comes again after `retryAfter`.'),
    rejected: z.array(z.string()).optional().describe('With `recipients_refused`.'),
    row: z.int().optional().describe('With `file_unclosed_quote`.'),
    requestId: z.string().optional(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.output<typeof problem>;
