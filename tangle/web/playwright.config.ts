import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/chromium.js';

const port = Number(process.env.TANGLE_TEST_PORT ?? 4817);

const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1180, height: 720 } };
const offline = { unplugged: true, serviceWorkers: 'allow' } as const;
const playing = ['play', 'draw', 'reveal', 'zen', 'classic', 'import', 'settings'].map(
  (mode) => `${mode}/*.spec.ts`,
);

// A test runs on the phone. Tagged @desktop it runs on the desktop instead, and tagged @both on each.
// Those of play run again with the game installed and the connection cut, unless tagged @online.
export default defineConfig({
  testDir: 'src',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { baseURL: `http://localhost:${port}/any/path/`, launchOptions, serviceWorkers: 'block' },
  projects: [
    { name: 'phone', grepInvert: /@desktop/, use: phone },
    { name: 'desktop', grep: /@desktop|@both/, use: desktop },
    {
      name: 'phone-offline',
      testMatch: playing,
      grepInvert: /@desktop|@online/,
      use: { ...phone, ...offline },
    },
    {
      name: 'desktop-offline',
      testMatch: playing,
      grep: /@desktop|@both/,
      grepInvert: /@online/,
      use: { ...desktop, ...offline },
    },
  ],
  webServer: {
    command: `vite build --logLevel warn && vite preview --base /any/path/ --port ${port} --strictPort`,
    port,
    timeout: 300_000,
  },
});
