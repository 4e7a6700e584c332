import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const fileName = 'levels.json';

/** A level's id leaves out its file's number, so that progress survives a change of order. */
function gather(folder: string): string {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => /^\d+-.*\.json$/.test(name)) : [];
  const levels = files.sort().map((name) => ({
    id: name.replace(/^\d+-|\.json$/g, ''),
    level: JSON.parse(readFileSync(join(folder, name), 'utf8')),
  }));
  return JSON.stringify(levels);
}

/** Serves the folder's levels, in the order of their names, as one file. */
export function campaign(folder: string): Plugin {
  return {
    name: 'campaign',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source: gather(folder) });
    },
    configureServer(server) {
      server.middlewares.use(`/${fileName}`, (_request, response) => response.end(gather(folder)));
    },
  };
}
