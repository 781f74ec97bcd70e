import { formatCents } from '#shared/money';
import { queueOrderSync } from '../features/checkout/orders/poll';
import { writeOff } from '../features/gift-money/write-off';
import { findRegistry } from '../features/registries/queries';
import { systemClock, timestamp } from '../platform/clock';
import type { Config } from '../platform/config';
import { openFlags, dismissFlag } from '../platform/flags';
import { failingJobs, retryFailingJobs } from '../platform/jobs/queries';
import { createLog } from '../platform/log';
import { openPlatform, type Platform } from '../platform/platform';
import { OperatorError } from '../platform/problem';

interface Command {
  usage: string;
  about: string;
  run(platform: Platform, args: string[]): Promise<string>;
}

const linesOr = (lines: string[], nothing: string): string => lines.join('\n') || nothing;

const commands: Command[] = [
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
    usage: 'resync <order-number>',
    about: 'Read an order from the store again',
    async run(platform, [orderNumber = '']) {
      if (!/^[1-9]\d{0,8}$/.test(orderNumber))
        throw new OperatorError(`${orderNumber} is not an order number.`);
      await queueOrderSync(platform, platform.db, Number(orderNumber));
      return 'Queued; the running server will read it.';
    },
  },
  {
    usage: 'write-off <registry> <reason>',
    about: "Forgive a registry's negative balance",
    async run(platform, [idOrSlug = '', reason = '']) {
      const registry = await findRegistry(platform.db, idOrSlug);
      if (!registry) throw new OperatorError(`No registry has the id or slug ${idOrSlug}.`);
      if (!reason.trim()) throw new OperatorError('Give a reason.');
      return `Written off: ${formatCents(await writeOff(platform, registry.id, reason), 'en')}.`;
    },
  },
];

const isArgument = (word: string): boolean => word.startsWith('<');

export async function runCommand(config: Config, words: string[]): Promise<void> {
  const command = commands.find(({ usage }) => {
    const pattern = usage.split(' ');
    return (
      pattern.length === words.length &&
      pattern.every((word, index) => isArgument(word) || word === words[index])
    );
  });
  if (!command) {
    const help = commands.map(({ usage, about }) => `  ${usage.padEnd(34)}${about}`);
    throw new OperatorError(['With no command, the site is served. Commands:', ...help].join('\n'));
  }
  const platform = await openPlatform(config, config.publicUrl ?? '', systemClock, createLog('silent'));
  try {
    console.log(await command.run(platform, words.slice(command.usage.split(' ').findIndex(isArgument))));
  } finally {
    await platform.db.destroy();
  }
}
