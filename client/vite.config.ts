import { createHash } from 'node:crypto';
import { join, relative } from 'node:path';
import react from '@vitejs/plugin-react';
import { type BuildEnvironmentOptions, defineConfig, type Plugin } from 'vite';

/** Nearly every page uses these, and as a dozen files of their own they compress badly. */
const smallSharedParts =
  /\/(ui\/(Badge|Chip|Money|Notice|Pending)|entities\/\w+\/(EventDate|Funding|OwnerMarks|ProductRow|confirm-cart-replacement|CalendarLink|ProgrammeParts|KindBadge|art\/EventArt)|entities\/registry\/(api|Stationery)|lib\/routing\/use-(page-title|step-back)|shared\/(calendar|vocabulary)|icons\/(check|clock|plus|search|arrow-\w+))\./;

/** Vite's own names hold line numbers, which compress badly. */
function shortClassName(name: string, file: string): string {
  const hash = createHash('sha256').update(relative(import.meta.dirname, file));
  return `${name}_${hash.digest('hex').slice(0, 5)}`;
}

/** Vite wraps every `import()` in a helper that preloads the part's files, even when told to preload nothing. */
const withoutPreloadHelper: Plugin = {
  name: 'without-preload-helper',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};

const browserBuild: BuildEnvironmentOptions = {
  outDir: '../dist/client',
  emptyOutDir: true,
  // The server reads it to name, in a served page, the code and texts that the page will need.
  manifest: 'manifest.json',
  // The content security policy refuses data: URLs.
  assetsInlineLimit: 0,
  // The oldest browsers with a native <dialog>: guests do not all have new phones.
  target: ['chrome98', 'firefox98', 'safari15.4'],
  // One small style sheet costs a phone less than a request for each screen's, and its order is fixed.
  cssCodeSplit: false,
  // Preloading needs every page's list of parts in the first download, and a guest's page has no parts.
  modulePreload: false,
  rolldownOptions: {
    output: {
      // Every guest downloads the names of the pages and their texts.
      chunkFileNames: 'assets/[hash:7].js',
      codeSplitting: {
        groups: [
          { name: 'core', test: (id) => id.endsWith('/client/main.tsx') || smallSharedParts.test(id) },
        ],
      },
    },
  },
};

const deskBuild: BuildEnvironmentOptions = {
  ...browserBuild,
  emptyOutDir: false,
  manifest: false,
  rolldownOptions: { input: join(import.meta.dirname, 'desk.html') },
};

const serverBuild: BuildEnvironmentOptions = {
  outDir: '../dist/renderer',
  emptyOutDir: true,
  copyPublicDir: false,
  minify: true,
  target: 'node20',
};

export default defineConfig(({ isSsrBuild, mode }) => ({
  root: import.meta.dirname,
  plugins: [react(), withoutPreloadHelper],
  css: { modules: { generateScopedName: shortClassName } },
  // React and the rest are development dependencies, so the server's bundle holds them.
  ssr: { noExternal: true },
  define: isSsrBuild ? { 'process.env.NODE_ENV': '"production"' } : {},
  build: isSsrBuild ? serverBuild : mode === 'desk' ? deskBuild : browserBuild,
}));
