import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...timeouts, name: 'unit', include: ['tests/{unit,demo-store}/**/*.test.ts'] } },
      // The server keeps no state in modules, so these files can share one import of it.
      { test: { ...timeouts, name: 'contract', include: ['tests/contract/**/*.test.ts'], isolate: false } },
    ],
  },
});
