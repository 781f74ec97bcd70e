import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { facadeBase } from '#shared/facade';
import type { Language } from '#shared/languages';
import { packageFiles } from '../platform/package-info';

export interface BuiltClient {
  html: string;
  /** Vite's manifest, by source file. */
  parts: Record<string, { file: string } | undefined>;
}

export async function readBuiltClient(): Promise<BuiltClient> {
  const read = (name: string): Promise<string> => readFile(join(packageFiles.client, name), 'utf8');
  return {
    html: await read('index.html'),
    parts: JSON.parse(await read('parts.json')) as BuiltClient['parts'],
  };
}

/** Names all that a guest's page will ask for, so that none of it waits for the main script. Without a language, only code. */
export function guestPagePreloads(
  { parts }: BuiltClient,
  idOrSlug: string,
  language: Language | undefined,
): string {
  const registry = `/registries/${encodeURIComponent(idOrSlug)}`;
  const texts = language ? ['common', 'registry'].map((name) => `locales/${language}/${name}.json`) : [];
  const reads = language ? [registry, `${registry}/items`, '/site', '/menu', '/sessions/current'] : [];
  return [
    `<script type="module" async src="/${parts['warm-up.ts']?.file}"></script>`,
    ...['features/registry/RegistryPage.tsx', ...texts].map(
      (source) => `<link rel="modulepreload" crossorigin href="/${parts[source]?.file}" />`,
    ),
    ...reads.map(
      (path) => `<link rel="preload" as="fetch" crossorigin href="${facadeBase}${path}?lang=${language}" />`,
    ),
  ].join('');
}
