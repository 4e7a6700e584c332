import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The headless shell is the same engine without a window's furniture, and starts a page far sooner.
  const found = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) {
    throw new Error('No Chromium on PATH. Install it, or set CHROMIUM to its path.');
  }
  return found;
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findChromium(),
  args: ['--disable-gpu', '--disable-quic'],
};
