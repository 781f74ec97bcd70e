import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { paths } from '#shared/paths';
import { followPartnersGuide } from '../support/journey';
import { eventually, remoteSite } from '../support/rig';
import { bodyOf, confirmEmail, goods, openList, signUp } from '../support/steps';

export async function shell(command, cwd) {
  // The running npm's and vitest's own settings must not leak into these installs.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_local_prefix|package|lifecycle|command)|NODE_ENV$)/.test(name),
  );
  return (
    await promisify(execFile)('bash', ['-ec', command], {
      cwd,
      env: Object.fromEntries(inherited),
      maxBuffer: 2 ** 26,
    })
  ).stdout.trim();
}

/** Stands for `npm rebuild better-sqlite3`, which takes two minutes to compile the same file. */
export function borrowSqliteAddon(folder) {
  const version = (root) =>
    JSON.parse(readFileSync(join(root, 'node_modules/better-sqlite3/package.json'), 'utf8')).version;
  if (version(folder) !== version('.')) return shell('npm rebuild better-sqlite3', folder);
  const addon = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  cpSync(addon, join(folder, addon));
}

export async function expectWholeSite(url) {
  const page = await (await fetch(url)).text();
  const { items } = await (await fetch(`${url}/api/v1/products`)).json();
  const files = [...page.matchAll(/"(\/assets\/[^"]+)"/g)].map(([, path]) => path);
  expect(files.length).toBeGreaterThan(1);
  for (const path of [...files, '/openapi.yaml', '/docs/swagger-ui-bundle.js', items[0].primaryImage])
    expect((await fetch(new URL(path, url))).status, path).toBe(200);
  expect(await followPartnersGuide(url)).toBe('The whole family');

  const site = remoteSite(url);
  const owner = await signUp(site, { confirmed: false });
  await eventually(() => confirmEmail(site, owner.email));
  const list = await openList(site, {}, owner);
  const { name } = await list.add({ productId: goods.pan50 });
  const html = await (await fetch(`${url}${paths.registry(list.id)}?lang=en`)).text();
  expect(html.replace(/<script.*?<\/script>/gs, '')).toContain(name);
  // A worker reads the file.
  const file = 'Name,Email\nMaria,maria@example.com';
  bodyOf(await list.owner.post(`${list.path}/guests/import`, file, { 'content-type': 'text/csv' }));
}
