import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json';

export const version: string = manifest.version;

// This file and the bundle in dist/server are both two folders below the package's root.
const root = fileURLToPath(new URL('../..', import.meta.url));

export const packageFiles = {
  openApi: join(root, 'openapi.yaml'),
  client: join(root, 'dist/client'),
  renderer: join(root, 'dist/renderer/render-page.js'),
  worker: join(root, 'dist/server/worker.js'),
  apiViewer: join(root, 'dist/api-viewer'),
  demoPictures: join(root, 'dist/demo-pictures'),
};
