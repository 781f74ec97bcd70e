import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { commandBreaks, facadeBreaks, settingBreaks } from '../support/breaking-changes';
import { checkSettings } from '../support/settings';
import { sharedSite } from '../support/site';

const read = (file) => readFileSync(file, 'utf8');

/** A break begins with its route or its setting, which the changelog must name in backticks. */
const unannounced = (breaks) =>
  breaks.filter((each) => !read('CHANGELOG.md').includes(`\`${/^[A-Z]+ \/[^:]*|^\S+/.exec(each)[0]}\``));

test('only a break that the changelog names is let through', () => {
  const breaks = ['POST /accounts: answer 201 is gone', 'GET /accounts: is gone', 'PORT changed its default'];
  expect(unannounced(breaks)).toEqual(breaks.slice(1));
});

describe('the facade', () => {
  const released = parse(read('tests/released/openapi.yaml'));

  test('keeps all that the release documented, except what the changelog names', () => {
    expect(unannounced(facadeBreaks(released, parse(read('openapi.yaml'))))).toEqual([]);
  });

  function breaksAfter(change) {
    const document = structuredClone(released);
    const guests = document.paths['/registries/{id}/guests'];
    change({
      guests,
      search: guests.get.parameters.find(({ name }) => name === 'search'),
      input: guests.post.requestBody.content['application/json'].schema,
      ...document.components.schemas,
    });
    return facadeBreaks(released, document).join('\n');
  }

  const nullable = (schema) => ({ anyOf: [schema, { type: 'null' }] });

  test.each([
    ['guests: is gone', ({ guests }) => delete guests.post],
    ['is no longer called addGuest', ({ guests }) => (guests.post.operationId = 'createGuest')],
    ['bearer callers are refused', ({ guests }) => (guests.post.security = [{ session: [] }])],
    ['query search is gone', ({ search }) => (search.name = 'q')],
    ['query search became required', ({ search }) => (search.required = true)],
    ['query search no longer takes string', ({ search }) => (search.schema = { type: 'integer' })],
    ['body.phone is gone', ({ input }) => delete input.properties.phone],
    ['body.email became required', ({ input }) => input.required.push('email')],
    ['body.email no longer takes null', ({ input }) => (input.properties.email = { type: 'string' })],
    ['body.language lost the value el', ({ input }) => (input.properties.language.enum = ['en'])],
    ['body.name has a tighter maxLength', ({ input }) => (input.properties.name.maxLength = 5)],
    ['answer 201 is gone', ({ guests }) => delete guests.post.responses[201]],
    ['answer 200.items[].phone is gone', ({ Guest }) => delete Guest.properties.phone],
    ['answer 201.id may now be integer', ({ Guest }) => (Guest.properties.id = { type: 'integer' })],
    ['answer 201.id may now be null', ({ Guest }) => (Guest.properties.id = nullable({ type: 'string' }))],
    [
      'answer 201.rsvp.note is no longer required',
      ({ Rsvp }) => (Rsvp.required = ['attending', 'partySize']),
    ],
    ['status is no longer an enum', ({ Registry }) => delete Registry.properties.status.enum],
  ])('the comparison notices "%s"', (message, change) => {
    expect(breaksAfter(change)).toContain(message);
  });

  test('the comparison allows additions', () => {
    const additions = ({ guests, input, Guest, Registry }) => {
      Registry.properties.status.enum.push('paused');
      guests.put = guests.post;
      guests.get.parameters.push({ in: 'query', name: 'table', schema: { type: 'string' } });
      input.properties.table = { type: 'string' };
      input.properties.language.enum = ['en', 'el', 'fr'];
      input.properties.name = nullable(input.properties.name);
      Guest.properties.table = { type: 'string' };
      Guest.required.push('table');
    };
    expect(breaksAfter(additions)).toBe('');
  });
});

describe('the settings', () => {
  const released = read('tests/released/settings.txt');

  test('keep their names and defaults', () => {
    expect(unannounced(settingBreaks(released, read('.env.example')))).toEqual([]);
  });

  test.each(Object.entries(JSON.parse(read('tests/released/environments.json'))))(
    'of %s are still enough and still valid',
    (_name, environment) => {
      expect(() => checkSettings(environment)).not.toThrow();
    },
  );

  test('the comparison notices a new name and a new default', () => {
    const changed = released.replace('#SMTP_URL=', '#MAIL_URL=').replace('#PORT=3000', '#PORT=8080');
    expect(settingBreaks(released, changed)).toEqual(['PORT changed its default', 'SMTP_URL is gone']);
  });
});

describe('the commands', () => {
  const released = read('tests/released/commands.txt');
  const site = sharedSite({ DEMO_SAMPLES: 'off' });

  test.each(['help', '--help', '-h', 'backup --help'])('are all listed by `doro %s`', async (words) => {
    expect(commandBreaks(released, await site.command(...words.split(' ')))).toEqual([]);
  });

  test('`doro --version` prints the version', async () => {
    expect(await site.command('--version')).toBe(JSON.parse(read('package.json')).version);
  });

  test('the comparison notices a new name and a new argument, unless it is optional', () => {
    const changed = released
      .replace('backup <file>', 'backup <path> [--quiet]')
      .replace('jobs retry', 'jobs rerun')
      .replace('unsuspend <registry>', 'unsuspend <registry> <reason>');
    expect(commandBreaks(released, changed)).toEqual([
      'jobs retry is no longer a command',
      'unsuspend <registry> is no longer a command',
    ]);
  });
});
