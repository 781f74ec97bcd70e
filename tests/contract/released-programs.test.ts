import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSettings } from '../support/settings';
import { sharedSite } from '../support/site';
import { surfaceOf, unannouncedBreaks } from '../support/surface';

const read = (file) => readFileSync(file, 'utf8');
const site = sharedSite({ DEMO_SAMPLES: 'off' });
const today = async () => ({
  openapi: read('openapi.yaml'),
  settings: read('.env.example'),
  help: await site.command('help'),
});

test('the facade, the settings and the commands break only where the changelog says so', async () => {
  const released = read('tests/released/surface.txt');
  expect(unannouncedBreaks(released, surfaceOf(await today()), read('CHANGELOG.md'))).toEqual([]);
});

test('the comparison notices each kind of break, until the changelog names it', async () => {
  const texts = await today();
  const changed = surfaceOf({
    openapi: texts.openapi
      .replace('  /me/export:', '  /me/download:')
      .replace('priceBucket:\n', 'priceBand:\n')
      .replace('- firstName\n', '- firstName\n                - nickname\n')
      .replace('                firstName:', '                nickname: { type: string }\n$&'),
    settings: texts.settings.replace('#PORT=3000', '#PORT=8080'),
    help: texts.help.replace('unsuspend <registry>', 'unsuspend <registry> <reason>'),
  });
  expect(unannouncedBreaks(surfaceOf(texts), changed, '')).toEqual(
    expect.arrayContaining([
      'GET /me/export is gone',
      'Item .priceBucket:string',
      'POST /accounts !body.nickname',
      'PORT default=3000',
      'unsuspend arguments=1',
    ]),
  );
  const changelog = '`GET /me/export`, `priceBucket`, `nickname`, `PORT` and `unsuspend`';
  expect(unannouncedBreaks(surfaceOf(texts), changed, changelog)).toEqual([]);
});

test.each(Object.entries(JSON.parse(read('tests/released/environments.json'))))(
  'the settings of %s are still enough and still valid',
  (_name, environment) => {
    expect(() => checkSettings(environment)).not.toThrow();
  },
);

test.each(['--help', '-h', 'backup --help'])('`doro %s` lists the commands', async (words) => {
  expect(await site.command(...words.split(' '))).toBe(await site.command('help'));
});

test('`doro --version` prints the version', async () => {
  expect(await site.command('--version')).toBe(JSON.parse(read('package.json')).version);
});
