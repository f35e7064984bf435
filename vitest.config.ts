import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/bundle.ts',
    // No result depends on the engine's scratch tables (see scratch-tables.test.ts), and loading it once halves the run.
    isolate: false,
    // Many tests wait on a child process, so no core is kept back.
    maxWorkers: '100%',
    // The tests use no network, and extra certificates would double the start of every Node process.
    env: { NODE_EXTRA_CA_CERTS: '' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
