import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { paths } from '#shared/paths';
import { followPartnersGuide } from '../support/journey';
import { remoteSite, scratchFolder } from '../support/rig';
import { bodyOf, goods, openList } from '../support/steps';

export async function shell(command, cwd, settings = {}) {
  // The running npm's and vitest's own settings must not leak into these installs.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_local_prefix|package|lifecycle|command)|NODE_ENV$)/.test(name),
  );
  return (
    await promisify(execFile)('bash', ['-ec', command], {
      cwd,
      env: { ...Object.fromEntries(inherited), ...settings },
      maxBuffer: 2 ** 26,
    })
  ).stdout.trim();
}

/** Settings for an install with scripts on. They offer it this checkout's SQLite addon, which takes two minutes to compile. */
export async function installSettings() {
  const folder = scratchFolder();
  const sqlite = 'node_modules/better-sqlite3';
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  await shell(`tar -czf '${join(folder, name)}.tar.gz' build/Release/better_sqlite3.node`, sqlite);
  // An npm that ignores `allowScripts` would also run the script by which the API viewer counts its installs.
  return { npm_config_better_sqlite3_local_prebuilds: folder, SCARF_ANALYTICS: 'false' };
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
  const list = await openList(site);
  const { name } = await list.add({ productId: goods.pan50 });
  const html = await (await fetch(`${url}${paths.registry(list.id)}?lang=en`)).text();
  expect(html.replace(/<script.*?<\/script>/gs, '')).toContain(name);
  // A worker reads the file.
  const file = 'Name,Email\nMaria,maria@example.com';
  bodyOf(await list.owner.post(`${list.path}/guests/import`, file, { 'content-type': 'text/csv' }));
  const link = bodyOf(await list.owner.put(`${list.path}/reply-link`, {})).url;
  expect(await (await fetch(`${link}?lang=en`)).text()).toContain('First name and surname');
  bodyOf(
    await site.anonymous.post(`/reply-links/${link.split('/').pop()}/replies`, {
      name: 'Maria',
      attending: true,
    }),
    201,
  );
  expect(bodyOf(await list.owner.get(`${list.path}/guests`)).totals.peopleComing).toBe(1);
}
