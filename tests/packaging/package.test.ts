import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, launch } from '../../scripts/doro-process';
import { scratchFolder } from '../support/rig';
import { borrowSqliteAddon, expectWholeSite, shell } from './support';

test('installed from its tarball outside the checkout, `doro` serves the main journey', async () => {
  const folder = scratchFolder();
  const tarball = await shell(`npm pack --silent --pack-destination '${folder}'`, '.');
  expect(await shell(`tar -tzf ${tarball}`, folder)).not.toMatch(
    /^package\/(tests|server|client|data)\/|\.env$/m,
  );
  writeFileSync(join(folder, 'package.json'), '{}');
  await shell(`npm install --ignore-scripts ./${tarball}`, folder);
  await borrowSqliteAddon(folder);

  const port = await freePort();
  const doro = await launch(
    { PORT: String(port) },
    { command: [join(folder, 'node_modules/.bin/doro')], cwd: folder },
  );
  onTestFinished(() => doro.stop());
  await expectWholeSite(`http://127.0.0.1:${port}`);
  expect(await shell('node_modules/.bin/doro backup copy.sqlite', folder)).toMatch(/^Wrote \d+ rows/);
});
