import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { DeskSettings, SettingChange, SettingChanges, SettingName } from '#shared/contracts/settings';
import type { FieldError } from '#shared/error-codes';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { type Config, loadConfig, type Saved } from '#server/platform/config/config';
import { readSaved } from '#server/platform/config/saved-settings';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Db } from '#server/platform/db/schema';
import { appendSettingChange, settingChanges } from '#server/platform/db/setting-changes';
import type { Context } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { getUser } from '../../accounts/queries';
import { fullName } from '../../accounts/service';
import { flagMissingShopAddress } from '../../checkout/availability';
import { isSitePicture } from '../../content/pictures';
import { recordAction } from '../audit/service';

const pictures: string[] = ['logoUrl', 'iconUrl', 'photoUrl'] satisfies SettingName[];

/** From the database, which another replica may have changed a moment ago. */
async function latest({ db, config }: Context): Promise<{ config: Config; revision: number }> {
  const { saved, revision } = await readSaved(db);
  return { config: loadConfig(config.environment, saved), revision };
}

export async function describeSettings(ctx: Context): Promise<DeskSettings> {
  const { config, revision } = await latest(ctx);
  return { ...config.shop, locked: config.locks, revision: String(revision) };
}

export function saveSetting(
  { db, clock }: Tx,
  userId: string,
  name: keyof Saved,
  { before, after }: { before: unknown; after: unknown },
): Promise<void> {
  return appendSettingChange(db, {
    name,
    value: JSON.stringify(after),
    value_before: JSON.stringify(before),
    staff_id: userId,
    changed_at: timestamp(clock),
  });
}

async function requireKnownToStore(ctx: AppContext, changes: SettingChanges): Promise<void> {
  const { shop } = ctx.config;
  const added = changes.featuredProductIds?.filter((id) => !shop.featuredProductIds.includes(id)) ?? [];
  if ((await ctx.catalog.summaries(shop.defaultLanguage, added)).length < added.length)
    throw invalidField('featuredProductIds', 'invalid');
  for (const name of ['channelEn', 'channelEl'] as const) {
    if (!changes[name] || changes[name] === shop[name]) continue;
    const channels = await ctx.connector.channels(ctx.clock);
    if (channels.length > 0 && !channels.some(({ id }) => id === changes[name]))
      throw invalidField(name, 'invalid');
  }
}

async function errorsOf(db: Db, { locks }: Config, changed: [SettingName, unknown][]): Promise<FieldError[]> {
  const errors: FieldError[] = [];
  for (const [field, value] of changed) {
    if (locks.some(({ name }) => name === field)) errors.push({ field, code: 'locked' });
    else if (pictures.includes(field) && typeof value === 'string' && !(await isSitePicture(db, value)))
      errors.push({ field, code: 'invalid' });
  }
  return errors;
}

/** Two managers who change different settings are not in each other's way. */
async function requireUnchangedSince(db: Db, ifMatch: string | undefined, names: string[]): Promise<void> {
  if (ifMatch === undefined || ifMatch === '*') return;
  const seen = Number(/^(?:W\/)?"?(\d+)"?$/.exec(ifMatch)?.[1] ?? 0);
  if ((await settingChanges(db)).some(({ id, name }) => id > seen && names.includes(name)))
    throw new ProblemError('edit_conflict');
}

export async function changeSettings(
  ctx: AppContext,
  userId: string,
  changes: SettingChanges,
  ifMatch: string | undefined,
): Promise<DeskSettings> {
  await requireKnownToStore(ctx, changes);
  await inTransaction(ctx, async (tx) => {
    const { config } = await latest(tx);
    const changed = (Object.entries(changes) as [SettingName, unknown][]).filter(
      ([name, value]) => !isDeepStrictEqual(value, config.shop[name]),
    );
    const errors = await errorsOf(tx.db, config, changed);
    if (errors.length > 0) throw new ProblemError('invalid_input', { errors });
    await requireUnchangedSince(
      tx.db,
      ifMatch,
      changed.map(([name]) => name),
    );
    for (const [name, after] of changed)
      await saveSetting(tx, userId, name, { before: config.shop[name], after });
    if (changed.length > 0) await recordAction(tx, { actor: userId, action: 'settingsChanged' });
  });
  await ctx.settings.spread();
  await flagMissingShopAddress(ctx);
  return describeSettings(ctx);
}

export async function settingsHistory(
  db: Db,
  { cursor, limit = 25 }: { cursor?: string; limit?: number },
): Promise<{ items: SettingChange[]; nextCursor: string | null }> {
  const beforeId = cursor ? decodeCursor(cursor, z.int()) : Infinity;
  const rows = (await settingChanges(db))
    .filter(({ id, name }) => id < beforeId && name !== 'storeIds')
    .reverse();
  const items: SettingChange[] = [];
  for (const { id, name, value, value_before, staff_id, changed_at } of rows.slice(0, limit))
    items.push({
      id,
      at: changed_at,
      staffName: fullName(await getUser(db, staff_id)),
      name: name as SettingName,
      before: JSON.parse(value_before),
      after: JSON.parse(value),
    });
  return { items, nextCursor: rows.length > limit ? encodeCursor(items.at(-1)?.id) : null };
}
