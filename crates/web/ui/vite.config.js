// Builds the app for the oldest browsers that we support, and lets `npm run dev` use a running club.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { manual } from './plugins/manual.js';
import { offline } from './plugins/offline.js';

const CLUB = 'http://127.0.0.1:7437';

/** What the app's build shares with those of the service worker and the single file. */
const shared = () => ({
  plugins: [svelte(), manual()],
  // A pocket has no club to ask.
  define: { 'import.meta.env.VERSION': JSON.stringify(process.env.CARGO_PKG_VERSION ?? '') },
  build: { target: ['chrome90', 'safari15'] },
});

const app = shared();

export default defineConfig({
  ...app,
  plugins: [...app.plugins, offline(shared)],
  // The content security policy allows no fonts or scripts in data: URLs.
  build: { ...app.build, assetsInlineLimit: 0 },
  experimental: {
    // A club serves its page at any address. All else is relative, to work under any path.
    renderBuiltUrl: (file, { hostType }) => (hostType === 'html' ? `/${file}` : { relative: true }),
  },
  server: {
    proxy: {
      '/api/': { target: CLUB, ws: true },
      '/app/': { target: CLUB },
      '/offline/': { target: CLUB },
    },
  },
  test: {
    include: ['src/**/*.test.ts'],
    pool: 'vmThreads',
    setupFiles: ['tests/each-test.js'],
    unstubGlobals: true,
  },
});
