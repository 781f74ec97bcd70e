import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fieldCodes, problems } from '#shared/error-codes';
import { type Language, languages } from '#shared/languages';

const folder = join(import.meta.dirname, '../../client/locales');

function flatten(prefix: string, value: unknown): [string, string][] {
  if (typeof value === 'string') return [[prefix, value]];
  return Object.entries(value as object).flatMap(([name, inner]) => flatten(`${prefix}.${name}`, inner));
}

function textsOf(language: Language): Record<string, string> {
  return Object.fromEntries(
    readdirSync(join(folder, language)).flatMap((file) =>
      flatten(file.replace('.json', ''), JSON.parse(readFileSync(join(folder, language, file), 'utf8'))),
    ),
  );
}

function placeholdersOf(language: Language): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(textsOf(language)).map(([key, text]) => [
      key,
      [...(text.match(/\{\{.*?\}\}/g) ?? [])].sort(),
    ]),
  );
}

test('both languages have the same texts', () => {
  expect(Object.keys(textsOf('el')).sort()).toEqual(Object.keys(textsOf('en')).sort());
});

test('a text has the same placeholders in both', () => {
  expect(placeholdersOf('el')).toEqual(placeholdersOf('en'));
});

test('no English was left in the Greek files', () => {
  const untranslated = Object.values(textsOf('el')).filter((text) => !/\p{Script=Greek}|€/u.test(text));
  expect(untranslated.filter((text) => !['E-mail', 'IBAN', 'Baby Shower'].includes(text))).toEqual([]);
});

describe.each(languages)('%s', (language) => {
  const texts = textsOf(language);

  test('has no empty text', () => {
    expect(Object.keys(texts).filter((key) => !texts[key]?.trim())).toEqual([]);
  });

  test('translates every problem and every field fault', () => {
    const needed = [
      ...Object.keys(problems).map((code) => `errors.problem.${code}`),
      ...fieldCodes.map((code) => `errors.field.${code}`),
    ];
    expect(needed.filter((key) => !(key in texts))).toEqual([]);
  });
});
