import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/chromium.js';

const port = Number(process.env.TANGLE_TEST_PORT ?? 4817);

// A test runs on the phone. Tagged @desktop it runs on the desktop instead, and tagged @both on each.
export default defineConfig({
  testDir: 'src',
  testMatch: '**/*.spec.ts',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { baseURL: `http://localhost:${port}/any/path/`, launchOptions, serviceWorkers: 'block' },
  projects: [
    {
      name: 'phone',
      grepInvert: /@desktop/,
      use: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
    },
    { name: 'desktop', grep: /@desktop|@both/, use: { viewport: { width: 1180, height: 720 } } },
  ],
  webServer: {
    command: `vite build --logLevel warn && vite preview --base /any/path/ --port ${port} --strictPort`,
    port,
    timeout: 300_000,
  },
});
