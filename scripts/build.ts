import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

interface Part {
  name: string;
  inputs: string[];
  build(output: string): unknown;
}

// The tools are imported only when needed, which keeps a start with nothing to build quick.
const parts: Part[] = [
  {
    name: 'server',
    inputs: ['server', 'shared', 'package.json'],
    build: async (outdir) =>
      (await import('esbuild')).build({
        entryPoints: ['server/main.ts', 'server/worker.ts'],
        outdir,
        bundle: true,
        // So that a library behind a dynamic import takes no memory until it is used.
        splitting: true,
        packages: 'external',
        platform: 'node',
        format: 'esm',
        target: 'node20',
        charset: 'utf8',
        sourcemap: true,
        banner: { js: '#!/usr/bin/env node' },
      }),
  },
  {
    name: 'client',
    inputs: ['client', 'shared', 'package-lock.json'],
    async build(output) {
      // Under any other NODE_ENV, Vite would bundle React's development build.
      process.env.NODE_ENV = 'production';
      for (const mode of ['production', 'desk'])
        await (await import('vite')).build({ configFile: 'client/vite.config.ts', logLevel: 'warn', mode });
      for (const file of filesIn(output).filter((name) => /\.(js|css)$/.test(name))) {
        writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
        writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
      }
    },
  },
  {
    name: 'renderer',
    inputs: ['client', 'shared', 'package-lock.json'],
    async build() {
      process.env.NODE_ENV = 'production';
      await (
        await import('vite')
      ).build({ configFile: 'client/vite.config.ts', logLevel: 'warn', build: { ssr: 'render-page.tsx' } });
    },
  },
  {
    name: 'api-viewer',
    inputs: ['package-lock.json'],
    build(output) {
      for (const name of ['swagger-ui.css', 'swagger-ui-bundle.js', 'LICENSE', 'NOTICE'])
        cpSync(join('node_modules/swagger-ui-dist', name), join(output, name));
    },
  },
  {
    name: 'demo-pictures',
    inputs: ['server/demo-store/catalogue', 'scripts/export-pictures.ts'],
    build: async (output) => (await import('./export-pictures')).exportPictures(output),
  },
];

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const file of [...inputs, 'scripts/build.ts'].flatMap(filesIn))
    hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const only = process.argv.slice(2);
mkdirSync('dist', { recursive: true });
for (const part of parts.filter(({ name }) => only.length === 0 || only.includes(name))) {
  const output = join('dist', part.name);
  const stamp = join('dist', `${part.name}.stamp`);
  const wanted = fingerprint(part.inputs);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) continue;
  console.log(`Building ${output}`);
  rmSync(output, { recursive: true, force: true });
  await part.build(output);
  writeFileSync(stamp, wanted);
}
