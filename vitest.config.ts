import { defineConfig } from 'vitest/config';
import { scratchRoot } from './tests/support/scratch.ts';

const common = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  env: { TMPDIR: scratchRoot },
  // The server keeps no state in modules, so files can share one import of it.
  isolate: false,
  // It is built already, and transforming it can take longer than the server waits for a page.
  server: { deps: { external: [/dist\/renderer/] } },
};

const chaos = 'tests/processes/chaos.test.ts';
const client = 'tests/unit/client-*.test.ts';

export default defineConfig({
  test: {
    // One more than the cores that CI has, since some tests wait for a timer.
    maxWorkers: 3,
    projects: [
      {
        test: {
          ...common,
          name: 'unit',
          include: ['tests/{unit,demo-store}/**/*.test.ts'],
          exclude: [client],
        },
      },
      // The client does keep state in modules, and these give it a window.
      { test: { ...common, name: 'unit-client', include: [client], isolate: true } },
      {
        test: {
          ...common,
          name: 'contract',
          include: ['tests/contract/**/*.test.ts'],
          globalSetup: 'tests/support/template-database.ts',
        },
      },
      // The built server as real processes, on the real clock: a killed one's lease takes 30 seconds to lapse.
      {
        test: {
          ...common,
          name: 'processes',
          include: ['tests/processes/**/*.test.ts'],
          exclude: [chaos],
          testTimeout: 600_000,
        },
      },
      { test: { ...common, name: 'chaos', include: [chaos] } },
      // These install from the package registry.
      {
        test: {
          name: 'packaging',
          include: ['tests/packaging/**/*.test.ts'],
          testTimeout: 900_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
