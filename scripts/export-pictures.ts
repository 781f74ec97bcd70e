import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import sharp from 'sharp';
import { products } from '../server/demo-store/catalogue/index';

const SIZE = 640;
const PADDING_SHARE = 0.2;

interface IconSet {
  width: number;
  icons: Record<string, { body: string; width?: number }>;
  aliases: Record<string, { parent: string }>;
}

function toSvg(set: IconSet, name: string): Buffer {
  const icon = set.icons[set.aliases[name]?.parent ?? name];
  if (!icon) throw new Error(`Fluent Emoji has no picture called ${name}`);
  const side = (icon.width ?? set.width) / (1 - 2 * PADDING_SHARE);
  const viewBox = [-side * PADDING_SHARE, -side * PADDING_SHARE, side, side].join(' ');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}" viewBox="${viewBox}">${icon.body}</svg>`,
  );
}

/** Renders the demo catalogue's pictures, leaving alone those that are already there. */
export async function exportPictures(outDir: string): Promise<void> {
  const fileOf = (name: string): string => join(outDir, `${name}.webp`);
  const missing = [...new Set(products.map((product) => product.picture))].filter(
    (name) => !existsSync(fileOf(name)),
  );
  if (missing.length === 0) return;

  const source = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji/icons.json');
  const set = JSON.parse(await readFile(source, 'utf8')) as IconSet;
  await mkdir(outDir, { recursive: true });
  await Promise.all(
    missing.map(async (name) => {
      // An interrupted run must not leave half a file for the next one to skip.
      const draft = `${fileOf(name)}.${process.pid}.part`;
      await sharp(toSvg(set, name)).webp({ quality: 85, effort: 2 }).toFile(draft);
      await rename(draft, fileOf(name));
    }),
  );
}
