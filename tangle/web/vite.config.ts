import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { campaign } from './build-steps/campaign.ts';
import { offline } from './build-steps/offline.ts';

const project = resolve(import.meta.dirname, '../..');
const wasmFolder = process.env.TANGLE_WASM ?? resolve(project, 'build/web');

export default defineConfig({
  // Every address in the built game is relative, so that it runs under any path of any static host.
  base: './',
  plugins: [campaign(resolve(project, 'tangle/levels')), offline('src/offline/service-worker.js')],
  resolve: { alias: { 'tangle-rules': resolve(wasmFolder, 'tangle.js') } },
  build: { target: 'es2022', assetsInlineLimit: 0 },
  worker: { format: 'es' },
  server: { fs: { allow: [project, wasmFolder] } },
});
