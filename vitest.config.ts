import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/report/chromium.ts'],
    setupFiles: ['test/support/setup.ts'],
    // By default a core is left idle.
    maxWorkers: '100%',
    // These only catch a hang. Speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
