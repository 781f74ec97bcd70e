import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Language } from '#shared/languages';
import { packageFiles } from '../../platform/package-info';
import type { Platform } from '../../platform/platform';
import { headOf, type PageFacts } from './head';
import { rulesOf, type StyleRule } from './served/inline-styles';
import { themeCss } from './theme';

interface Chunk {
  file: string;
  imports?: string[];
}

export interface BuiltClient {
  html: string;
  deskHtml: string;
  /** Vite's manifest, by source file. */
  manifest: Record<string, Chunk | undefined>;
  styleUrl: string;
  styleRules: StyleRule[];
}

let built: BuiltClient | undefined;

export async function builtClient(): Promise<BuiltClient> {
  if (built) return built;
  const read = (name: string): Promise<string> => readFile(join(packageFiles.client, name), 'utf8');
  const manifest = JSON.parse(await read('manifest.json')) as BuiltClient['manifest'];
  const styleFile = manifest['style.css']?.file ?? '';
  return (built = {
    html: await read('index.html'),
    deskHtml: await read('desk.html'),
    manifest,
    styleUrl: `/${styleFile}`,
    styleRules: rulesOf(await read(styleFile)),
  });
}

/** The addresses of these source files' code, with all that they import. */
export function scriptsOf({ manifest }: BuiltClient, sources: string[]): string[] {
  const all = new Set(sources);
  for (const source of all) for (const imported of manifest[source]?.imports ?? []) all.add(imported);
  return [...all].flatMap((source) => (manifest[source] ? `/${manifest[source].file}` : []));
}

/** One of the two documents, with a page's own head. */
export function documentOf(html: string, platform: Platform, facts: PageFacts, language: Language): string {
  const themeLink = themeCss(platform.config.brand.colors) && '<link rel="stylesheet" href="/theme.css" />';
  const { iconUrl } = platform.config.shop;
  return html
    .replace(/<link rel="icon".*?>/, (usual) =>
      iconUrl
        ? `<link rel="icon" href="${iconUrl}" /><link rel="apple-touch-icon" href="${iconUrl}" />`
        : usual,
    )
    .replace(/<html lang="\w+"/, `<html lang="${language}"`)
    .replace(/<title>.*<\/title>/, () => headOf(platform, facts, language) + themeLink);
}
