import { defineConfig } from 'vite';

export default defineConfig({
  // Every address in the built game is relative, so that it runs under any path of any static host.
  base: './',
  build: { target: 'es2022', assetsInlineLimit: 0 },
  worker: { format: 'es' },
  server: { fs: { allow: ['../..'] } },
});
