import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, launch } from '../../scripts/doro-process';
import { scratchFolder } from '../support/rig';
import { expectWholeSite, installSettings, shell } from './support';

/** A repository of the files that git knows, as they are now, with nothing installed or built. */
async function freshClone() {
  const clone = scratchFolder();
  await shell(
    `git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C '${clone}'`,
    '.',
  );
  await shell(
    'git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Copy',
    clone,
  );
  return clone;
}

async function expectInstallToRun(source) {
  const folder = scratchFolder();
  // As docs/operations.md says. The two permissions are for npm 12.
  writeFileSync(join(folder, 'package.json'), '{ "allowScripts": { "better-sqlite3": true } }');
  await shell(`npm install --allow-git=root '${source}'`, folder, await installSettings());

  const port = await freePort();
  const doro = await launch(
    { PORT: String(port) },
    { command: [join(folder, 'node_modules/.bin/doro')], cwd: folder },
  );
  onTestFinished(() => doro.stop());
  await expectWholeSite(`http://127.0.0.1:${port}`);
  expect(await shell('node_modules/.bin/doro backup copy.sqlite', folder)).toMatch(/^Wrote \d+ rows/);
}

test('packed in a fresh clone and installed outside it, `doro` serves the main journey', async () => {
  const clone = await freshClone();
  const tarball = await shell('npm pack --silent', clone);
  expect(await shell(`tar -tzf ${tarball}`, clone)).not.toMatch(
    /^package\/(tests|server|client|data)\/|\.env$/m,
  );
  await expectInstallToRun(join(clone, tarball));
});

test('installed from a git URL, `doro` builds itself and serves the main journey', async () => {
  await expectInstallToRun(`git+file://${await freshClone()}`);
});
