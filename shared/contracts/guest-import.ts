import { z } from 'zod';
import { maxGuestFileBytes } from '../limits';
import { guestColumns, textEncodings } from '../vocabulary';
import { guestDetails, guestExtras } from './guests';
import { operation } from './operation';

const rowProblemCodes = [
  'name_missing',
  'name_too_long',
  'name_garbled',
  'email_invalid',
  'email_greek_letters',
  'email_several',
  'phone_invalid',
  'phone_scientific',
  'party_size_invalid',
  'language_unknown',
  'extra_cells',
] as const;

const rowWarningCodes = ['email_taken', 'phone_foreign', 'party_size_unknown', 'text_cut'] as const;

export const guestFields = [
  'name',
  'email',
  'phone',
  'partySize',
  'children',
  'language',
  'group',
  'table',
  'notes',
] as const;

const importedRow = z
  .object({
    id: z
      .string()
      .describe(
        'For `choices`: `<id>:no` keeps the listed guest as they are, and `<id>:skip` leaves the row out.',
      ),
    row: z.int().describe('As numbered in the spreadsheet.'),
    sheet: z.string().nullable().describe('When guests came from several sheets.'),
    outcome: z
      .enum(['new', 'updated', 'duplicate', 'invalid', 'skipped'])
      .describe(
        '`updated` fills in what a listed guest lacked, or makes an accepted correction. An `invalid` or `skipped` row is not imported.',
      ),
    guest: guestDetails.extend(guestExtras.shape),
    sameAs: z.string().nullable().describe('The name of the guest that this row repeats.'),
    changes: z
      .array(
        z.object({
          field: z.enum(guestFields),
          from: z.string().nullable(),
          to: z.string(),
          isApplied: z.boolean(),
        }),
      )
      .describe('Where the row differs from that guest.'),
    problems: z.array(z.object({ code: z.enum(rowProblemCodes), value: z.string() })),
    warnings: z
      .array(z.object({ code: z.enum(rowWarningCodes), value: z.string() }))
      .describe('The row is imported, without this.'),
  })
  .meta({ id: 'ImportedRow' });
export type ImportedRow = z.output<typeof importedRow>;

const question = z
  .object({
    id: z.string(),
    kind: z.enum(['column', 'sheet', 'hiddenRows', 'phoneCountry', 'sameGuest', 'corrections']),
    sheet: z.string().nullable(),
    row: z.int().nullable(),
    subject: z.string().describe('A heading, a sheet, a name, a phone number or a count.'),
    other: z.string().nullable().describe("A column's first cells, or the guest that a row may repeat."),
    options: z.array(z.string()),
    chosen: z.string().describe('What the rest of this report assumes.'),
  })
  .meta({ id: 'ImportQuestion' });
export type ImportQuestion = z.output<typeof question>;

const sheet = z
  .object({
    id: z.string().describe('For `choices`, with `yes` or `no`.'),
    name: z.string().nullable(),
    isUsed: z.boolean(),
    isHidden: z.boolean(),
    rowCount: z.int(),
    columns: z.array(
      z.object({
        id: z.string().describe('For `choices`, with a value of `takenAs` or `unused`.'),
        heading: z.string(),
        sample: z.string(),
        takenAs: z.enum(guestColumns).nullable(),
      }),
    ),
  })
  .meta({ id: 'ImportedSheet' });
export type ImportedSheet = z.output<typeof sheet>;

const importReport = z
  .object({
    saved: z.boolean(),
    encoding: z.enum(textEncodings).nullable().describe('What the text was read as; null for a workbook.'),
    counts: z.record(importedRow.shape.outcome, z.int()),
    sheets: z.array(sheet).describe('A text file is one sheet with no name.'),
    questions: z
      .array(question)
      .describe('What was unsure and has not been answered in `choices`. Empty for an ordinary file.'),
    answered: z.array(question),
    rows: z.array(importedRow),
  })
  .meta({ id: 'ImportReport' });
export type ImportReport = z.output<typeof importReport>;

const importQuery = z.object({
  preview: z.enum(['true', 'false']).optional().describe('`true` saves nothing.'),
  encoding: z
    .enum(textEncodings)
    .optional()
    .describe('What to read text as. Without it, the encoding is detected. A workbook ignores it.'),
  choices: z
    .string()
    .max(10_000)
    .regex(/^\w+:\w+(,\w+:\w+)*$/)
    .optional()
    .describe(
      '`id:option` for any question, sheet, column or row of the preview, joined by commas. `corrections:yes` lets the file overwrite listed guests.',
    ),
});
export type ImportQuery = z.output<typeof importQuery>;

export const guestImportOperations = {
  importGuests: operation('POST /registries/{id}/guests/import', {
    summary: 'Import guests from pasted text, CSV, .xlsx or vCards',
    description: 'At most 5,000 rows. Importing again makes no duplicates, and keeps replies and links.',
    access: 'owner',
    throttle: 'upload',
    query: importQuery,
    upload: {
      mediaTypes: [
        'text/csv',
        'text/plain',
        'text/vcard',
        'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
      ],
      maxBytes: maxGuestFileBytes,
    },
    response: importReport,
    errors: [
      'file_unreadable',
      'file_unclosed_quote',
      'file_old_excel',
      'file_empty',
      'too_many_rows',
      'guest_limit',
      'server_busy',
      'too_heavy',
    ],
  }),
};
