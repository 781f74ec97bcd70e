import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const client = join(import.meta.dirname, '../../dist/client/assets');

/** The bundler lowers syntax to its `target`, but not these, which TypeScript's libraries allow or soon will. */
const tooNew = [
  /\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|isWellFormed|toWellFormed)\(/,
  // React names it in a message.
  /(?<!using form)\.requestSubmit\(/,
  /\.(showPicker|showPopover|checkVisibility)\(/,
  /\b(Object\.groupBy|Map\.groupBy|Array\.fromAsync|Promise\.withResolvers|Intl\.supportedValuesOf)\(/,
  /\b(URL\.(canParse|parse)|AbortSignal\.(any|timeout)|Intl\.Segmenter)\(/,
  // A look-behind stops its whole file in Safari before 16.4.
  /\(\?<[=!]/,
];

test('the built scripts use none of the newer features that the oldest supported browsers lack', () => {
  const scripts = readdirSync(client).filter((name) => name.endsWith('.js'));
  const uses = scripts.flatMap((name) => {
    const code = readFileSync(join(client, name), 'utf8');
    return tooNew.flatMap((feature) => feature.exec(code)?.[0] ?? []).map((use) => `${use} in ${name}`);
  });
  expect(scripts).not.toEqual([]);
  expect(uses).toEqual([]);
});
