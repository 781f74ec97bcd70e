import { readFileSync } from 'node:fs';
import type { Language } from '#shared/languages';

type Texts = (key: string) => string;

/** Looks up `namespace:dotted.key`, so that one test can run in either language. */
export function textsIn(language: Language): Texts {
  return (key) => {
    const [namespace = '', path = ''] = key.split(':');
    const file = new URL(`../../../client/locales/${language}/${namespace}.json`, import.meta.url);
    const text = path
      .split('.')
      .reduce<unknown>(
        (group, name) => (group as Record<string, unknown>)[name],
        JSON.parse(readFileSync(file, 'utf8')),
      );
    if (typeof text !== 'string') throw new Error(`No text ${key}`);
    return text;
  };
}
