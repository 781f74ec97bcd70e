import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { sharedSite } from '../support/site';

const folder = 'server/platform/db';
const site = sharedSite();

/** A new migration adds a line here. A line that has been released never changes. */
const fingerprints = {
  '001-initial-schema.ts': 'f5ab29dbde7410f9',
  '002-one-payment.ts': '089a4480a8d87b71',
  '003-receiving.ts': 'af7f472a3ba3886f',
  '004-staff.ts': '353a3a50ecf99354',
  '005-event-and-guests.ts': 'bb066f79e2713518',
  '006-isolation.ts': '30b471f58f400834',
  '007-funds.ts': '04249a4ca6c87d55',
  '008-look.ts': '73c260135a8e064e',
  '009-proofs-and-takings.ts': '35086ca0f85c8e15',
  '010-cart-edits.ts': '30ce56dc318903ae',
  '011-checkouts-in-view.ts': 'a42c448fb4cf7083',
  '012-payment-status.ts': 'f0d1be268eae7958',
  '013-restocking.ts': 'e89dec0b885b1679',
  '014-heartbeats.ts': '9fc4cec2704ad8eb',
  '015-fewer-reads.ts': 'c4980f19fa4bec6b',
  '016-quick-giving.ts': '89e3f40cb751304b',
  '017-owners-choices.ts': 'c5586099688b7cc1',
  '018-direct-gifts.ts': '5b60d8f6a46ba9a9',
  '019-former-ties.ts': '6e7487ac69a012eb',
  '020-branches.ts': '51ac2ebca94c2850',
  '021-settings.ts': '511e9efea82a76f4',
  '022-books.ts': '328e9f1be3aa120e',
  '023-partners.ts': '86433b2f2bdb8e4d',
  '024-part-ids.ts': 'e4abfdcf0915b09b',
  '025-replies.ts': '16f0fe1f7e62ecd1',
  '026-thanks-groups.ts': 'd1da3240aa52ce76',
};

test('no migration has been edited', () => {
  const files = readdirSync(`${folder}/migrations`).filter((name) => /^\d/.test(name));
  const fingerprint = (name) =>
    createHash('sha256')
      .update(readFileSync(`${folder}/migrations/${name}`))
      .digest('hex')
      .slice(0, 16);
  expect(Object.fromEntries(files.map((name) => [name, fingerprint(name)]))).toEqual(fingerprints);
});

test('the tables that the code expects are those that the migrations make', async () => {
  const source = ts.createSourceFile(
    'schema.ts',
    readFileSync(`${folder}/schema.ts`, 'utf8'),
    'latest',
    true,
  );
  const declared = source.statements
    .find((statement) => statement.name?.text === 'Tables')
    .members.flatMap((table) =>
      table.type.members.map(
        ({ name, type }) => `${table.name.text}.${name.text}${type.getText().includes('null') ? '?' : ''}`,
      ),
    );
  const isKey = (table, column) =>
    declared.find((each) => each.startsWith(`${table}.`)) === `${table}.${column}`;
  // SQLite reports a primary key as nullable.
  const migrated = (await site.db.introspection.getTables())
    .filter(({ name }) => !['migrations', 'heartbeats'].includes(name))
    .flatMap((table) =>
      table.columns.map(
        ({ name, isNullable }) => `${table.name}.${name}${isNullable && !isKey(table.name, name) ? '?' : ''}`,
      ),
    );
  expect(migrated.sort()).toEqual(declared.sort());
});
