// Adds to the app's build what lets it run without a club: the service worker, the list of its files,
// and the page that holds everything.
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { build } from 'vite';
import { MANUAL_ASSETS } from './manual.js';

const [PAGE, WORKER, SINGLE, LIST] = ['index.html', 'sw.js', 'single.html', 'site.json'];

/** `settings` gives what every build of the app has in common. */
export function offline(settings) {
  let dist;
  return {
    name: 'offline',
    apply: 'build',
    configResolved: ({ root, build }) => void (dist = join(root, build.outDir)),
    async writeBundle() {
      const files = await filesIn(dist);
      await writeFile(join(dist, WORKER), await serviceWorker(settings(), dist, files));
      await writeFile(join(dist, LIST), JSON.stringify([...files, WORKER]));
      await writeFile(join(dist, SINGLE), await singlePage(settings(), dist));
    },
  };
}

async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  return paths.map((path) => relative(folder, path).replaceAll(sep, '/')).sort();
}

/** The files of a build that is written nowhere. */
async function bundle(settings, options) {
  const inMemory = { ...settings.build, ...options, write: false, reportCompressedSize: false };
  const built = await build({ ...settings, configFile: false, logLevel: 'error', build: inMemory });
  return built.output;
}

/** Its bytes change with any of the files, which is how a browser learns of a new version. */
async function serviceWorker(settings, dist, files) {
  const hash = createHash('sha256');
  for (const path of files) hash.update(path).update(await readFile(join(dist, path)));
  const built = {
    files: files.filter((path) => !path.startsWith(MANUAL_ASSETS)),
    manual: MANUAL_ASSETS,
    version: hash.digest('hex').slice(0, 16),
  };
  const define = { BUILD: JSON.stringify(built) };
  const rolldownOptions = { input: 'src/device/service-worker.ts', output: { format: 'iife' } };
  const [worker] = await bundle({ ...settings, plugins: [], define }, { rolldownOptions });
  return worker.code;
}

/** The club adds the modules and their data at `<!--files-->`. */
async function singlePage(settings, dist) {
  const output = await bundle(settings, {
    assetsInlineLimit: (path) => !path.endsWith('.wasm'),
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { input: 'src/main.ts', output: { codeSplitting: false } },
  });
  const script = output.find((it) => it.isEntry).code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const style = output.find((it) => it.fileName.endsWith('.css')).source;
  const icon = await readFile(join(dist, 'favicon.svg'), 'base64');
  const head = `<meta name="qishe-pocket" />
    <link rel="icon" href="data:image/svg+xml;base64,${icon}" />
    <style>${style}</style>
    <script type="module">${script}</script>`;
  return (await readFile(join(dist, PAGE), 'utf8'))
    .replace(/\s*<(link\b[^>]*|script\b[^>]*><\/script)>/g, '')
    .replace('</body>', '<!--files--></body>')
    .replace('</head>', () => `${head}</head>`);
}
