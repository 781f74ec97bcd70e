import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config/config';
import { requireInstallation } from '../platform/db/guards';
import { openDatabase } from '../platform/db/open';
import { createLog } from '../platform/log';
import { version } from '../platform/package-info';
import { openPlatform } from '../platform/platform';
import { OperatorError, ProblemError } from '../platform/problem';
import { isStoreFailure } from '../store/errors';
import type { Command } from './command';
import { dataCommands } from './data-commands';
import { deliveryCommands } from './delivery-commands';
import { moneyCommands } from './money-commands';
import { staffCommands } from './staff-commands';
import { storeCommands } from './store-commands';
import { upkeepCommands } from './upkeep-commands';

const commands: Command[] = [
  ...dataCommands,
  ...storeCommands,
  ...upkeepCommands,
  ...moneyCommands,
  ...deliveryCommands,
  ...staffCommands,
];

const help = [
  'With no command, `doro` serves the site. Settings are environment variables. Commands:',
  ...commands.map(({ usage, about }) => `  ${usage.padEnd(32)}  ${about}`),
].join('\n');

/** Undefined when the words are not this command's. */
function argumentsFor({ usage, requiredArguments }: Command, words: string[]): string[] | undefined {
  const pattern = usage.split(' ');
  const fixed = pattern.filter((word) => !word.startsWith('<'));
  const least = requiredArguments ? fixed.length + requiredArguments : pattern.length;
  if (words.length < least || fixed.some((word, index) => word !== words[index])) return undefined;
  if (fixed.length === pattern.length) return words.length === fixed.length ? [] : undefined;
  const last = pattern.length - 1;
  return words.length < pattern.length
    ? words.slice(fixed.length)
    : [...words.slice(fixed.length, last), words.slice(last).join(' ')];
}

/** Answers with what to print. Help needs no valid settings, so they are read last. */
export async function runCommand(readConfig: () => Config, words: string[]): Promise<string> {
  if (words[0] === 'help' || words.includes('--help') || words.includes('-h')) return help;
  if (words[0] === '--version') return version;
  const option = words.find((word) => /^--?[a-z]/i.test(word));
  if (option) throw new OperatorError(`There is no option ${option}.\n${help}`);
  const command = commands.find((each) => argumentsFor(each, words));
  if (!command) throw new OperatorError(`“${words.join(' ')}” is not a whole command.\n${help}`);

  const config = readConfig();
  const log = createLog('silent');
  const args = argumentsFor(command, words) ?? [];
  await command.prepare?.(config, args);
  if (!command.needsNoData) await requireInstallation(config, log);
  if ('runUnmigrated' in command) {
    const db = await openDatabase(config, log);
    return command.runUnmigrated({ config, db, clock: systemClock }, args).finally(() => db.destroy());
  }
  const platform = await openPlatform(config, config.publicUrl ?? '', systemClock, log);
  try {
    return await command.run(platform, args);
  } catch (error) {
    if (error instanceof ProblemError) throw new OperatorError(`${error.message}.`);
    throw isStoreFailure(error) ? new OperatorError(`The store did not do it. ${error.message}`) : error;
  } finally {
    await platform.heartbeat.stop();
    await platform.db.destroy();
  }
}
