import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: {
    conditions: ['@wiki/source', ...defaultClientConditions],
    alias: [
      {
        find: /^entities$/,
        replacement: fileURLToPath(new URL('src/markdown/entities.ts', import.meta.url)),
      },
    ],
  },
  // The server puts a fresh value in its place on every response.
  html: { cspNonce: 'CSP_NONCE' },
  worker: { format: 'es' },
  build: {
    // The first versions with light-dark(), on which the design tokens rest.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // Only Mermaid's layout engines come near it, and they load on demand.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: ['index.html', 'assets/diagram.html'] },
  },
  server: { proxy: { '/api': process.env.WIKI_URL ?? 'http://127.0.0.1:8080' } },
});
