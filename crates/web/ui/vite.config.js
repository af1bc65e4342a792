// Builds the app for the oldest browsers that we support, and lets `npm run dev` use a running club.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const CLUB = 'http://127.0.0.1:7437';

export default defineConfig({
  plugins: [svelte()],
  build: {
    target: ['chrome90', 'safari15'],
    // The content security policy allows no fonts or scripts in data: URLs.
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { '/api/': { target: CLUB, ws: true }, '/app/': { target: CLUB } },
  },
  test: { include: ['src/**/*.test.ts'], pool: 'vmThreads' },
});
