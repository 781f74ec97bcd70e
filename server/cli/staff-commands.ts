import { tidyEmail } from '#shared/rules/text';
import { staffRoles } from '#shared/vocabulary';
import { giveRole, listStaff, removeRole, resetSecondFactor } from '../features/staff/access/members';
import type { Platform } from '../platform/platform';
import { OperatorError } from '../platform/problem';
import { type Command, linesOr } from './command';

async function memberIdOf({ db }: Platform, email: string): Promise<string> {
  const member = (await listStaff(db)).find((each) => each.email === tidyEmail(email));
  if (!member) throw new OperatorError(`${email} is not on the staff.`);
  return member.id;
}

export const staffCommands: Command[] = [
  {
    usage: 'staff add <email> <role>',
    about: 'Give an account with a confirmed address the role desk or manager',
    async run(platform, [email = '', typed = '']) {
      const role = staffRoles.find((each) => each === typed.toLowerCase());
      if (!role) throw new OperatorError('The role is desk or manager.');
      return `${(await giveRole(platform, null, tidyEmail(email), role)).email} is now ${role}, at /staff.`;
    },
  },
  {
    usage: 'staff list',
    about: 'List the staff',
    run: async ({ db }) =>
      linesOr(
        (await listStaff(db)).map(({ email, role, name }) => `${role.padEnd(9)}${email}  ${name}`),
        'There is no staff.',
      ),
  },
  {
    usage: 'staff remove <email>',
    about: 'Take the role away',
    async run(platform, [email = '']) {
      await removeRole(platform, null, await memberIdOf(platform, email));
      return 'Removed.';
    },
  },
  {
    usage: 'staff reset <email>',
    about: 'Remove a lost second factor, so that it can be set up again',
    async run(platform, [email = '']) {
      await resetSecondFactor(platform, null, await memberIdOf(platform, email));
      return 'Reset.';
    },
  },
];
