import { dismissFlag, openFlags } from '../platform/alerts/flags';
import { timestamp } from '../platform/clock';
import { failingJobs, retryFailingJobs } from '../platform/jobs/queries';
import { isPaused, otherAddressNotice, pausedFlagKey, resume } from '../platform/pause';
import { OperatorError } from '../platform/problem';
import { inTransaction } from '../platform/transaction';
import { type Command, linesOr } from './command';

export const upkeepCommands: Command[] = [
  {
    usage: 'resume',
    about: 'Release a paused server, once no other one acts for the store',
    async run(platform) {
      const otherAddress = await otherAddressNotice(platform);
      if (otherAddress && !(await isPaused(platform.db))) throw new OperatorError(otherAddress);
      return (await inTransaction(platform, resume))
        ? 'Resumed. A running server now starts on the mail and the changes at the store that were waiting.'
        : 'Doro is not paused.';
    },
  },
  {
    usage: 'flags',
    about: 'List what needs a person',
    run: async ({ db }) =>
      linesOr(
        (await openFlags(db)).map((flag) => `${flag.raised_at}  ${flag.key}\n  ${flag.message}`),
        'No open flags.',
      ),
  },
  {
    usage: 'flags resolve <key>',
    about: 'Close a flag that has been dealt with',
    async run({ db, clock }, [key = '']) {
      if (key === pausedFlagKey) throw new OperatorError('Only `resume` closes this flag.');
      if (!(await dismissFlag(clock, db, key))) throw new OperatorError(`No open flag has the key ${key}.`);
      return 'Resolved.';
    },
  },
  {
    usage: 'jobs',
    about: 'List the jobs that are failing or dead',
    run: async ({ db }) =>
      linesOr(
        (await failingJobs(db)).map(
          (job) =>
            `${job.created_at}  ${job.key ?? job.kind}  ${job.dead_at ? 'dead' : 'retrying'}\n  ${job.last_error}`,
        ),
        'No failing jobs.',
      ),
  },
  {
    usage: 'jobs retry',
    about: 'Run those jobs again now',
    run: async ({ db, clock }) => `Jobs queued again: ${await retryFailingJobs(db, timestamp(clock))}.`,
  },
  {
    usage: 'metrics-token',
    about: 'Print the bearer token for /metrics',
    run: ({ secrets }) => Promise.resolve(secrets.metrics),
  },
];
