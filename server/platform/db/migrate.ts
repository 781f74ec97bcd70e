import { sql } from 'kysely';
import { OperatorError } from '../problem';
import { initialSchema } from './migrations/001-initial-schema';
import { onePayment } from './migrations/002-one-payment';
import { receiving } from './migrations/003-receiving';
import { staff } from './migrations/004-staff';
import { eventAndGuests } from './migrations/005-event-and-guests';
import { isolation } from './migrations/006-isolation';
import { funds } from './migrations/007-funds';
import { look } from './migrations/008-look';
import { proofsAndTakings } from './migrations/009-proofs-and-takings';
import { cartEdits } from './migrations/010-cart-edits';
import { checkoutsInView } from './migrations/011-checkouts-in-view';
import { paymentStatus } from './migrations/012-payment-status';
import { restocking } from './migrations/013-restocking';
import { heartbeats } from './migrations/014-heartbeats';
import { fewerReads } from './migrations/015-fewer-reads';
import { quickGiving } from './migrations/016-quick-giving';
import { ownersChoices } from './migrations/017-owners-choices';
import { directGifts } from './migrations/018-direct-gifts';
import { formerTies } from './migrations/019-former-ties';
import { branches } from './migrations/020-branches';
import { settings } from './migrations/021-settings';
import { books } from './migrations/022-books';
import { partners } from './migrations/023-partners';
import { partIds } from './migrations/024-part-ids';
import { replies } from './migrations/025-replies';
import { thanksGroups } from './migrations/026-thanks-groups';
import type { Db } from './schema';

/** Append only: a released migration is never edited. */
const migrations: ((db: Db) => Promise<void>)[] = [
  initialSchema,
  onePayment,
  receiving,
  staff,
  eventAndGuests,
  isolation,
  funds,
  look,
  proofsAndTakings,
  cartEdits,
  checkoutsInView,
  paymentStatus,
  restocking,
  heartbeats,
  fewerReads,
  quickGiving,
  ownersChoices,
  directGifts,
  formerTies,
  branches,
  settings,
  books,
  partners,
  partIds,
  replies,
  thanksGroups,
];

/** How many migrations the database has had. */
export async function schemaVersionOf(db: Db): Promise<number> {
  const { rows: applied } = await sql`select number from migrations`.execute(db);
  if (applied.length <= migrations.length) return applied.length;
  throw new OperatorError('The database was written by a newer release of Doro. Start that release instead.');
}

interface Plan {
  upTo?: number;
  /** Sees an older database while nobody else can write to it, and stops the upgrade by throwing. */
  beforeUpgrade?: (old: Db) => Promise<void>;
}

/** Kysely's own migrator gives SQLite no transaction, so a crash could leave half a migration. */
export async function migrate(db: Db, { upTo = migrations.length, beforeUpgrade }: Plan = {}): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await sql`create table if not exists migrations (number integer primary key)`.execute(trx);
    const version = await schemaVersionOf(trx);
    if (version > 0 && version < upTo) await beforeUpgrade?.(trx);
    for (const [index, migration] of migrations.slice(0, upTo).entries()) {
      if (index < version) continue;
      await migration(trx);
      await sql`insert into migrations (number) values (${index + 1})`.execute(trx);
    }
  });
}
