import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/bundle.ts',
    // No result depends on the engine's scratch tables (see scratch-tables.test.ts), and loading it once halves the run.
    isolate: false,
    // Many tests wait on a child process, so no core is kept back.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
