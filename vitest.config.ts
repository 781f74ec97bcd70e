import { defineConfig } from 'vitest/config';
import { scratchRoot } from './tests/support/scratch.ts';

const common = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  env: { TMPDIR: scratchRoot },
  execArgv: ['--max-semi-space-size=64'],
};

export default defineConfig({
  test: {
    // One more than the cores that CI has, since some tests wait for a timer.
    maxWorkers: 3,
    projects: [
      { test: { ...common, name: 'unit', include: ['tests/{unit,demo-store}/**/*.test.ts'] } },
      {
        test: {
          ...common,
          name: 'contract',
          include: ['tests/contract/**/*.test.ts'],
          globalSetup: 'tests/support/template-database.ts',
          // The server keeps no state in modules, so these files can share one import of it.
          isolate: false,
        },
      },
      // The built server as real processes, on the real clock: a killed one's lease takes 30 seconds to lapse.
      {
        test: {
          ...common,
          name: 'processes',
          include: ['tests/processes/**/*.test.ts'],
          testTimeout: 600_000,
        },
      },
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
