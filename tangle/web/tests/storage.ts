import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** All that the page has stored, by key. */
export function stored(page: Page) {
  return page.evaluate(() => ({ ...localStorage }) as Record<string, string>);
}

export async function store(page: Page, key: string, data: unknown, version = 1) {
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`tangle/${key}`, JSON.stringify({ version, data })],
  );
}

export async function fillStorage(page: Page) {
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

/** Presses a button that asks for a file, and chooses one with this content. */
export async function importFile(page: Page, content: Buffer | string, button = 'Import') {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button, exact: true }).click();
  await (
    await chooser
  ).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

export async function exportFile(page: Page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  return readFileSync(await (await download).path(), 'utf8');
}
