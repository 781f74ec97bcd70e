import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { openApiYaml } from '#server/http/openapi';
import { settingsReference } from '../../scripts/settings-reference';

test('the committed files are what `npm run generate` writes', () => {
  expect(readFileSync('openapi.yaml', 'utf8')).toBe(openApiYaml());
  expect(readFileSync('docs/settings.md', 'utf8')).toBe(settingsReference());
});

test('openapi.yaml is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate('openapi.yaml')).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});
