import type { Page } from '@playwright/test';
import { expect, test } from '../../tests/harness';

/** Counts, in `felt`, the sounds that are started and the haptic ticks since the last move. */
async function listen(page: Page) {
  await page.addInitScript(() => {
    const felt = { sounds: 0, ticks: 0 };
    AudioBufferSourceNode.prototype.start = () => void felt.sounds++;
    navigator.vibrate = () => ++felt.ticks > 0;
    addEventListener('pointerup', () => (felt.ticks = 0));
    Object.assign(window, { felt });
  });
}

const sun: [number, number] = [50, 20];
const isBlue = ([red, , blue, opacity]: number[]) => blue > 180 && red < 70 && opacity === 255;

test(
  'the picture lands with its colours, a sound and a haptic tick',
  { tag: '@both' },
  async ({ page, table }) => {
    await listen(page);
    await table.open('latch');
    await table.carry(0, [30, 145]);
    expect(isBlue(await table.pixel(sun))).toBe(false);
    await table.solved();
    await table.rest();

    expect(isBlue(await table.pixel(sun))).toBe(true);
    expect((await table.pixel([20, 140]))[3], 'the pin is where the picture has it').toBe(255);
    expect((await table.pixel([30, 145]))[3], 'and not where it was left').toBe(0);
    expect(await page.evaluate('felt.sounds')).toBeGreaterThan(6);
    expect(await page.evaluate('felt.ticks')).toBe(1);
  },
);

test(
  'muted, and with reduced motion, the picture is simply there',
  { tag: '@both' },
  async ({ page, table }) => {
    await listen(page);
    await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
    await table.open('latch');
    await page.keyboard.press('m');
    await table.carry(0, [30, 145]);
    await table.solved();

    expect((await table.wait(0.1)).drawing).toBe(false);
    expect(isBlue(await table.pixel(sun))).toBe(true);
    expect(await page.evaluate('document.getAnimations().length')).toBe(0);
    expect(await page.evaluate('felt.sounds')).toBe(0);
  },
);
