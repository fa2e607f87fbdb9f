import { defineConfig } from 'vitest/config';

// `--mode long` adds the *.long.ts tests, and runs the load tests at their full size.
export default defineConfig(({ mode }) => {
  const files = mode === 'long' ? '*.{test,long}.ts' : '*.test.ts';
  const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };
  return {
    test: {
      // Most test files start workerd or a browser of their own, so more workers only starve each other.
      maxWorkers: 2,
      projects: [
        {
          mode,
          test: { ...timeouts, name: 'node', include: [`tests/**/${files}`], exclude: ['tests/browser/**'] },
        },
        {
          mode,
          test: {
            ...timeouts,
            name: 'browser',
            include: [`tests/browser/${files}`],
            // A busy machine can upset a page's timing. The report marks each test that needed another go.
            retry: process.env.CI ? 1 : 0,
            globalSetup: ['tests/support/chromium.ts', 'tests/support/shared-server.ts'],
            // The app runs in the browser, so files share nothing here but Playwright, which takes a second to load.
            isolate: false,
          },
        },
      ],
    },
  };
});
