import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { parse } from 'yaml';

const openApi = parse(readFileSync('openapi.yaml', 'utf8'));

// The published schemas allow later additions. Here nothing undeclared may leave.
const closed = JSON.parse(JSON.stringify(openApi), (_key, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
);

const ajv = new Ajv2020({ strict: false, allErrors: true });
addFormats(ajv);
ajv.addSchema(closed, 'openapi');

const templates = Object.keys(openApi.paths)
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

const pointer = (...parts) =>
  parts.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/');

/** Checks a response against the committed openapi.yaml, with a validator that knows nothing of zod. */
export function expectDocumented(method, url, response) {
  const verb = method.toLowerCase();
  const template = templates.find(
    ({ template, pattern }) => pattern.test(url.split('?')[0]) && openApi.paths[template][verb],
  )?.template;
  const what = `${method} ${url} answered ${response.status} ${response.text?.slice(0, 300)}`;
  expect(response.status, what).not.toBe(500);
  const documented = openApi.paths[template]?.[verb].responses[response.status];
  expect(documented, `${what}, which is not documented`).toBeDefined();

  if (!documented.content) return expect(response.text, what).toBe('');
  expect(Object.keys(documented.content), what).toContain(response.type);
  if (!documented.content[response.type].schema) return;
  const schema = pointer(
    'paths',
    template,
    verb,
    'responses',
    response.status,
    'content',
    response.type,
    'schema',
  );
  const validate = ajv.getSchema(`openapi#/${schema}`);
  expect(validate(response.body) ? [] : validate.errors, what).toEqual([]);
  if (response.status >= 400) expect(documented['x-codes'], what).toContain(response.body.code);
}
