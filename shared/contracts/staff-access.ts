import { z } from 'zod';
import { alertKinds, remedies, staffActions, staffRoles } from '../vocabulary';
import {
  calendarDate,
  cents,
  email,
  line,
  listOf,
  ourId,
  paging,
  queryInteger,
  storeIdRange,
} from './fields';
import { operation } from './operation';

const member = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    role: z.enum(staffRoles),
    branchId: z.string().nullable(),
    hasSecondFactor: z.boolean(),
  })
  .meta({ id: 'StaffMember' });
export type StaffMember = z.output<typeof member>;

const session = z.object({
  role: z.enum(staffRoles).nullable(),
  next: z
    .enum(['enrol', 'code'])
    .nullable()
    .describe('What this credential still needs in order to reach the desk.'),
  expiresAt: z.iso.datetime().nullable(),
});
export type StaffSession = z.output<typeof session>;

const historyEntry = z
  .object({
    id: z.int(),
    at: z.iso.datetime(),
    staffId: z.string().nullable().describe("Null for a command on the server, and for an owner's consent."),
    staffName: z.string().nullable(),
    action: z.enum(staffActions),
    registryId: z.string().nullable(),
    listNumber: z.int().nullable(),
    detail: z.string().nullable().describe('A receipt, an order, a delivery, a reason or the like.'),
    parts: z
      .object({
        alertKind: z.enum(alertKinds).optional(),
        remedy: z.enum(remedies).optional(),
        role: z.enum(staffRoles).optional(),
        deliveryId: z.string().optional(),
        orderId: z.int().optional(),
        receipt: z.string().optional(),
        month: z.string().optional(),
        amountCents: cents.optional(),
        rows: z.int().optional().describe('How many an export had.'),
        text: z.string().optional().describe('A name, a reason or the like, as it was typed.'),
      })
      .describe('What `detail` says, for showing it in any language.'),
  })
  .meta({ id: 'StaffHistoryEntry' });
export type StaffHistoryEntry = z.output<typeof historyEntry>;

const historyQuery = z.object({
  ...paging,
  staffId: ourId.optional(),
  action: z.enum(staffActions).optional(),
  listNumber: queryInteger(storeIdRange).optional(),
  from: calendarDate.optional(),
  to: calendarDate.optional(),
});
export type StaffHistoryQuery = z.output<typeof historyQuery>;

export const staffAccessOperations = {
  getStaffSession: operation('GET /me/staff-session', {
    summary: "The account's role, and what this credential needs in order to reach the desk",
    access: 'user',
    response: session
      .extend({
        branchId: z.string().nullable().describe('Where a member of staff works.'),
        isSellingPaused: z.boolean().describe('For staff: no sale can be entered for the moment.'),
      })
      .meta({ id: 'StaffSession' }),
  }),
  enrolSecondFactor: operation('POST /me/second-factor', {
    summary: 'Get a secret for an authenticator app; its first code confirms it',
    access: 'user',
    answersWithSecret: true,
    status: 201,
    response: z.object({ secret: z.string(), qrCode: z.string().describe('A data URL.') }),
    errors: ['staff_only', 'second_factor_set'],
  }),
  startStaffSession: operation('POST /me/staff-session', {
    summary: 'Pass the second factor with a one-time code or a recovery code',
    description:
      'A browser gets a new cookie. A caller with a bearer token gets a new token, and only that one reaches the desk.',
    access: 'user',
    throttle: 'signIn',
    answersWithSecret: true,
    body: z.object({ code: line({ min: 1, max: 40 }) }),
    status: 201,
    response: z.object({
      expiresAt: z.iso.datetime(),
      token: z.string().nullable(),
      recoveryCodes: z.array(z.string()).describe('Given once, with the first code. Each works once.'),
      recoveryCodesLeft: z.int(),
    }),
    errors: ['staff_only', 'one_time_code_wrong'],
    example: { request: { code: '123 456' } },
  }),
  listStaff: operation('GET /staff/members', {
    summary: 'The staff',
    access: 'manager',
    response: listOf(member),
  }),
  giveRole: operation('POST /staff/members', {
    summary: 'Give a role to an account with a confirmed address, or change its role',
    access: 'manager',
    body: z.object({ email, role: z.enum(staffRoles) }),
    status: 201,
    response: member,
    errors: ['account_unknown', 'account_unconfirmed', 'own_role'],
    example: { request: { email: 'clerk@example.com', role: 'desk' } },
  }),
  removeRole: operation('DELETE /staff/members/{userId}', {
    summary: 'Take a role away, from the next request on',
    access: 'manager',
    errors: ['account_unknown', 'own_role'],
  }),
  resetSecondFactor: operation('DELETE /staff/members/{userId}/second-factor', {
    summary: 'Let a colleague who has lost their phone enrol again',
    access: 'manager',
    errors: ['account_unknown', 'own_role'],
  }),
  listStaffHistory: operation('GET /staff/history', {
    summary: 'What staff have done and opened, newest first',
    access: 'manager',
    query: historyQuery,
    response: listOf(historyEntry),
  }),
};
