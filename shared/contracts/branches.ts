import { z } from 'zod';
import { limits } from '../limits';
import { clearable, line, listOf, ourId, paragraphs } from './fields';
import { operation } from './operation';

export const branchName = z.object({ id: z.string(), name: z.string() });
export type BranchName = z.output<typeof branchName>;

export const branch = branchName.extend({ address: z.string(), hours: z.string() }).meta({ id: 'Branch' });
export type Branch = z.output<typeof branch>;

export const branchFilter = ourId.optional().describe('A branch, or `none` for what belongs to no branch.');

export const branchErrors = ['branch_not_found', 'branch_closed'] as const;

const staffBranch = branch
  .extend({
    englishHours: z.string().nullable(),
    isClosed: z.boolean(),
    hasHistory: z.boolean().describe('It has sales or pickups, so it cannot be deleted.'),
  })
  .meta({ id: 'StaffBranch' });
export type StaffBranch = z.output<typeof staffBranch>;

const branchFields = z.object({
  name: line(limits.branchName),
  address: line(limits.branchAddress),
  hours: paragraphs(limits.branchHours),
  englishHours: clearable(paragraphs({ ...limits.branchHours, min: 0 })).describe(
    'Without it, English readers get `hours`.',
  ),
  isClosed: z.boolean().optional().describe('A closed branch takes no new sale, pickup or member of staff.'),
});
export type BranchFields = z.output<typeof branchFields>;

const example = { request: { name: 'Γλυφάδα', address: 'Μεταξά 12, 166 74 Γλυφάδα', hours: 'Δευ–Σάβ 9–21' } };

export const branchOperations = {
  listBranches: operation('GET /staff/branches', {
    summary: "The shop's branches, closed ones too",
    access: 'staff',
    response: listOf(staffBranch),
  }),
  addBranch: operation('POST /staff/branches', {
    summary: 'Add a branch',
    access: 'manager',
    body: branchFields,
    status: 201,
    response: staffBranch,
    errors: ['branch_name_taken'],
    example,
  }),
  changeBranch: operation('PUT /staff/branches/{branchId}', {
    summary: 'Change, close or reopen a branch',
    access: 'manager',
    body: branchFields,
    response: staffBranch,
    errors: ['branch_not_found', 'branch_name_taken', 'branch_has_pickups'],
    example: { request: { ...example.request, name: 'Γλυφάδα Κέντρο' } },
  }),
  deleteBranch: operation('DELETE /staff/branches/{branchId}', {
    summary: 'Delete a branch that has no sale and no pickup',
    access: 'manager',
    errors: ['branch_not_found', 'branch_in_use'],
  }),
  assignBranch: operation('PUT /staff/members/{userId}/branch', {
    summary: 'Say where a member of staff works; a manager may do so for themselves',
    access: 'manager',
    body: z.object({ branchId: ourId.nullable() }),
    errors: ['account_unknown', ...branchErrors],
    example: { request: { branchId: null } },
  }),
};
