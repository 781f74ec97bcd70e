import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { operationsByTag } from '#shared/contracts/index';
import { openApiYaml } from '#server/http/openapi/document';
import { limitsReference } from '../../scripts/limits-reference';
import { environmentExample, settingsReference } from '../../scripts/settings-reference';

test('the committed files are what `npm run generate` writes', () => {
  expect(readFileSync('openapi.yaml', 'utf8')).toBe(openApiYaml());
  expect(readFileSync('docs/settings.md', 'utf8')).toBe(settingsReference());
  expect(readFileSync('docs/limits.md', 'utf8')).toBe(limitsReference());
  expect(readFileSync('.env.example', 'utf8')).toBe(environmentExample());
});

test('openapi.yaml is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate('openapi.yaml')).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('every JSON body has an example, and every example fits its contract', () => {
  const operations = Object.assign({}, ...Object.values(operationsByTag));
  for (const [id, { body, response, example }] of Object.entries(operations)) {
    expect(body?.safeParse(example?.request).error, id).toBeUndefined();
    if (example?.response) expect(response.parse(example.response), id).toEqual(example.response);
  }
});
