import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/bundle.ts',
    // The engine keeps no state between puzzles, and loading it once a worker halves the run.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
