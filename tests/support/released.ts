import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { callersOf } from './answers';
import { createDatabase, postgresUrl } from './database';
import { withRenames } from './renames';
import { Site } from './site';

/** One release's data, for the engine under test. `tests/released/README.md` says what each holds. */
function fixtureIn(release) {
  const folder = join(release, postgresUrl ? 'postgres' : 'sqlite');
  const readJson = (name, reviver) => JSON.parse(readFileSync(join(folder, name), 'utf8'), reviver);
  const unpacked = (name) => gunzipSync(readFileSync(join(folder, `${name}.gz`)));

  /** The fixture's ids, credentials and mailed links by name. */
  const manifest = readJson('manifest.json');

  /** A site that holds a copy of the released data and has not started, so nothing is upgraded yet. */
  async function unpackReleased(env = {}) {
    const site = new Site({ ...manifest.settings, ...env });
    onTestFinished(() => site.remove());
    site.now = Date.parse(manifest.now);
    site.database = await createDatabase();
    for (const name of ['demo-store.sqlite', ...(postgresUrl ? [] : ['doro.sqlite'])])
      writeFileSync(join(site.dataDir, name), unpacked(name));
    if (postgresUrl) {
      const client = new pg.Client(site.settings.DATABASE_URL);
      await client.connect();
      await client.query(unpacked('dump.sql').toString()).finally(() => client.end());
    }
    return site;
  }

  /** Today's server on the released data, at the moment when the release stopped, and the callers that it knew. */
  async function openReleased(env = {}) {
    const site = await (await unpackReleased(env)).start();
    return { site, callers: callersOf(site, manifest.credentials) };
  }

  return { manifest, recordedAnswers: readJson('answers.json', withRenames), unpackReleased, openReleased };
}

export const { manifest, recordedAnswers, unpackReleased, openReleased } = fixtureIn('tests/released');

export const format2 = fixtureIn('tests/released/format-2');
