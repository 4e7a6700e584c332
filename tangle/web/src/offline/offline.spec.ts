import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { campaign } from '../../tests/boards';
import { expect, test } from '../../tests/harness';

test.use({ serviceWorkers: 'allow' });

const built = new URL('../../dist/', import.meta.url);
const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

function builtFiles() {
  const names = (readdirSync(built, { recursive: true }) as string[]).filter((name) => extname(name));
  return new Map<string, Buffer | string>(names.map((name) => [name, readFileSync(new URL(name, built))]));
}

/** The plainest static host, with the game in a folder of its own. */
async function host(files: Map<string, Buffer | string>) {
  const server = createServer((request, response) => {
    const name = request.url!.replace('/games/rope/', '') || 'index.html';
    response.writeHead(files.has(name) ? 200 : 404, { 'content-type': types[extname(name)] ?? 'text/plain' });
    response.end(files.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, 'localhost', resolve));
  return {
    address: `http://localhost:${(server.address() as AddressInfo).port}/games/rope/`,
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}

test('all that the first load fetches is under 1 MB compressed', () => {
  const size = [...builtFiles().values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  expect(size).toBeLessThan(1_000_000);
});

test(
  'it installs, plays with its host gone, and keeps progress through an update',
  { tag: '@both' },
  async ({ page, table }) => {
    const files = builtFiles().set('levels.json', JSON.stringify(campaign));
    const site = await host(files);
    try {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(`${site.address}#/level/latch`);
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
      const devtools = await page.context().newCDPSession(page);
      const { errors, data } = await devtools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(JSON.parse(data!)).toMatchObject({ display: 'standalone', start_url: './' });
      await table.ready();
      await table.solve();

      files.set('sw.js', String(files.get('sw.js')).replace('"name":"', '"name":"next-'));
      files.set('levels.json', JSON.stringify(campaign.slice(0, 2)));
      await page.evaluate(async () => {
        const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
        await (await navigator.serviceWorker.ready).update();
        await changed;
      });
    } finally {
      site.close();
    }

    await page.context().setOffline(true);
    await page.goto(`${site.address}index.html?from=a-friend`);
    await expect(page.getByRole('link', { name: /Levels/ })).toContainText('1 of 2');
    await page.getByRole('link', { name: 'Level 1' }).click();
    await table.ready();
    await table.press('Hint');
    await expect(page.getByRole('button', { name: 'Do it' })).toBeVisible();
    await table.solve();
  },
);

test('no update, failed or not, takes its files from an open tab, and the last tab’s going frees them', async ({
  page,
  context,
}) => {
  const files = builtFiles();
  const worker = String(files.get('sw.js'));
  const site = await host(files);
  const solver = [...files.keys()].find((name) => name.includes('bots.worker'))!;
  const update = (name: string, source: string) => {
    files.set('sw.js', source.replace('"name":"', `"name":"${name}-`));
    return page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing!;
      return new Promise((resolve) => {
        next.onstatechange = () => /activated|redundant/.test(next.state) && resolve(next.state);
      });
    });
  };

  try {
    await page.goto(site.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
    files.delete(solver);
    expect(await update('broken', worker)).toBe('redundant');
    for (const name of ['second', 'third']) {
      expect(await update(name, worker.replace(`"${solver}",`, ''))).toBe('activated');
    }
    const other = await context.newPage();
    await other.goto(site.address);
    await expect(other.locator('.home')).toBeVisible();
    expect(await page.evaluate(async (solver) => (await fetch(solver)).status, solver)).toBe(200);

    await other.close();
    await page.close();
    const later = await context.newPage();
    await later.goto(site.address);
    await expect.poll(() => later.evaluate(() => caches.keys())).toEqual([expect.stringContaining('third')]);
  } finally {
    site.close();
  }
});
