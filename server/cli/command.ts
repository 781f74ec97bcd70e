import { findRegistry } from '../features/registries/queries';
import type { Config } from '../platform/config/config';
import type { Platform } from '../platform/platform';
import { OperatorError } from '../platform/problem';

interface Words {
  /** Words in angle brackets are arguments. The last one takes all remaining words. */
  usage: string;
  about: string;
  /** How many of the arguments must be given, if not all. */
  requiredArguments?: number;
  /** Runs also where the server never has. */
  needsNoData?: true;
  /** Runs before the database is opened. */
  prepare?(config: Config, args: string[]): Promise<void>;
}

export type Command = Words &
  (
    | { run(platform: Platform, args: string[]): Promise<string> }
    /** Gets the database in whichever format it has. */
    | { runUnmigrated(data: Data, args: string[]): Promise<string> }
  );

export type Data = Pick<Platform, 'config' | 'db' | 'clock'>;

export const linesOr = (lines: string[], nothing: string): string => lines.join('\n') || nothing;

export function orderNumberOf(typed: string): number {
  const digits = /^#?([1-9]\d{0,8})$/.exec(typed)?.[1];
  if (!digits) throw new OperatorError(`${typed} is not an order number.`);
  return Number(digits);
}

export async function registryIdOf({ db }: Platform, idOrSlug: string): Promise<string> {
  const registry = await findRegistry(db, idOrSlug);
  if (!registry)
    throw new OperatorError(`No registry has the id or slug ${idOrSlug}. Find it with \`history\`.`);
  return registry.id;
}
