import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Plugin } from 'vite';

/** Writes the service worker, headed by the list of the built files and a hash of them all. */
export function offline(workerSource: string): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    writeBundle({ dir = 'dist' }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== 'sw.js')
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
        .sort();

      const hash = createHash('sha256');
      files.forEach((file) => hash.update(readFileSync(join(dir, file))));
      const release = { name: hash.digest('hex').slice(0, 16), files };
      writeFileSync(
        join(dir, 'sw.js'),
        `const release = ${JSON.stringify(release)};\n${readFileSync(workerSource)}`,
      );
    },
  };
}
