import { expect, onTestFinished, test } from 'vitest';
import { answersTo, callersOf, losses } from '../support/answers';
import { createDatabase } from '../support/database';
import { contentsOf, migrateApart } from '../support/migrations';
import { manifest, recordedAnswers, unpackReleased } from '../support/released';
import { Site } from '../support/site';
import { openList } from '../support/steps';

async function emptySite() {
  const site = new Site({ DEMO_SAMPLES: 'off' });
  onTestFinished(() => site.remove());
  site.database = await createDatabase();
  return site;
}

/** Kills a migration half-way and just before its end, and answers with the site, which must be untouched. */
async function interrupted(makeSite) {
  const { statements } = migrateApart(await makeSite());
  const site = await makeSite();
  const before = await contentsOf(site);
  for (const fatalStatement of [Math.ceil(statements / 2), statements]) {
    expect(migrateApart(site, fatalStatement).killed).toBe(true);
    expect(await contentsOf(site)).toEqual(before);
  }
  return site;
}

// The release's own first migration made the fixture, so this fails when that migration makes anything else.
test('a new database and an upgraded one have the same schema', async () => {
  const sites = [await emptySite(), await unpackReleased()];
  for (const site of sites) migrateApart(site);
  const [fresh, upgraded] = await Promise.all(sites.map(contentsOf));
  expect(upgraded.schema.join()).toContain('order_lines');
  expect(fresh.schema).toEqual(upgraded.schema);
});

test('a first start that is killed while it migrates leaves nothing behind, and the next one works', async () => {
  const site = await (await interrupted(emptySite)).start();
  expect(await openList(site)).toMatchObject({ status: 'open' });
});

test('an upgrade that is killed loses nothing, and the next start completes it', async () => {
  const site = await (await interrupted(unpackReleased)).start();
  const answers = await answersTo(Object.keys(recordedAnswers), callersOf(site, manifest.credentials));
  expect(losses(recordedAnswers, answers)).toEqual([]);
});
