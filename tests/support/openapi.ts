import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';

const openApi = parse(readFileSync('openapi.yaml', 'utf8'));

// The published schemas allow later additions. Here nothing undeclared may leave.
const closed = JSON.parse(JSON.stringify(openApi), (_key, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
);

const ajv = new Ajv2020({ strict: false, allErrors: true, inlineRefs: false, code: { optimize: false } });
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
  assert.notEqual(response.status, 500, what);
  const documented = openApi.paths[template]?.[verb].responses[response.status];
  assert(documented, `${what}, which is not documented`);

  if (!documented.content) return assert.equal(response.text, '', what);
  assert(response.type in documented.content, `${what} as ${response.type}`);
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
  if (!validate(response.body)) assert.fail(`${what}: ${JSON.stringify(validate.errors)}`);
  if (response.status >= 400)
    assert(documented['x-codes'].includes(response.body.code), `${what}, a code that is not documented`);
}
