import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

/** Nearly every page uses these, and as a dozen files of their own they compress badly. */
const smallSharedParts =
  /\/(ui\/(Badge|Chip|Money|Notice)|entities\/\w+\/(EventDate|Funding|OwnerMarks|ProductRow|confirm-cart-replacement|KindBadge|art\/EventArt)|lib\/routing\/use-(page-title|step-back)|shared\/(calendar|vocabulary)|icons\/(check|clock|plus|search|arrow-\w+))\./;

/** Vite ships its preloader even with `modulePreload` off and one style sheet, when it has nothing to load. */
const withoutPreloadHelper: Plugin = {
  name: 'without-preload-helper',
  apply: 'build',
  transform: (_code, id) =>
    id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null,
};

const routerFolder = dirname(createRequire(import.meta.url).resolve('react-router/package.json'));

/** Vite's own names hold line numbers, which compress badly. */
function shortClassName(name: string, file: string): string {
  const hash = createHash('sha256').update(relative(import.meta.dirname, file));
  return `${name}_${hash.digest('hex').slice(0, 5)}`;
}

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), withoutPreloadHelper],
  resolve: {
    alias: [
      // React has this hook itself, and the router's package names only its development build.
      { find: 'use-sync-external-store/shim/index.js', replacement: 'react' },
      { find: /^use-sync-external-store\/shim$/, replacement: 'react' },
      { find: 'react-router-dom', replacement: join(routerFolder, 'dist/production/index.mjs') },
    ],
  },
  css: { modules: { generateScopedName: shortClassName } },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The server reads it to name, in the guest's page, everything that the page will need.
    manifest: 'parts.json',
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    // The oldest browsers with a native <dialog>: guests do not all have new phones.
    target: ['chrome98', 'firefox98', 'safari15.4'],
    // One small style sheet costs a phone less than a request for each screen's, and its order is fixed.
    cssCodeSplit: false,
    // Preloading needs every page's list of parts in the first download, and a guest's page has no parts.
    modulePreload: false,
    rolldownOptions: {
      input: ['index.html', 'warm-up.ts'].map((name) => join(import.meta.dirname, name)),
      output: {
        // Every guest downloads the names of the pages and their texts.
        chunkFileNames: 'assets/[hash].js',
        codeSplitting: {
          groups: [
            {
              name: 'core',
              test: (id) => id.endsWith('/client/main.tsx') || smallSharedParts.test(id),
            },
          ],
        },
      },
    },
  },
});
