import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/bundle.ts',
    // The engine keeps no state between puzzles, and loading it once a worker halves the run.
    isolate: false,
    // Many tests wait on a child process, so no core is kept back.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
