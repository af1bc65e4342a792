// Makes a module of the manual in each language, `virtual:manual/en` and `virtual:manual/zh`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { MANUAL, readManual } from './manual-reader.js';

const MODULE = 'virtual:manual/';
const RESOLVED = `\0${MODULE}`;

/** The text and the pictures have a folder to themselves, by which the service worker knows them. */
export const MANUAL_ASSETS = 'assets/manual/';

const folderFor = (isManual) => (isManual ? MANUAL_ASSETS : 'assets/');

const output = {
  chunkFileNames: ({ facadeModuleId }) =>
    `${folderFor(facadeModuleId?.startsWith(RESOLVED))}[name]-[hash].js`,
  assetFileNames: ({ originalFileNames }) =>
    `${folderFor(originalFileNames.some((it) => /\/pictures\/[\w-]+\.webp$/.test(it)))}[name]-[hash][extname]`,
};

export function manual() {
  return {
    name: 'manual',
    config: () => ({ build: { rolldownOptions: { output } } }),
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(RESOLVED)) return null;
      const folder = join(MANUAL, id.slice(RESOLVED.length));
      for (const name of readdirSync(folder)) {
        if (name.endsWith('.md')) this.addWatchFile(join(folder, name));
      }
      return moduleOf(folder);
    },
  };
}

/** Pictures are imported, so that each build gives them its own kind of address. */
function moduleOf(folder) {
  const imports = [];
  const json = JSON.stringify(readManual(folder));
  const value = json.replace(/(?<=<img src=\\")[^\\]+/g, (path) => {
    const name = `picture${imports.length}`;
    imports.push(`import ${name} from ${JSON.stringify(normalizePath(join(folder, path)))};`);
    return `" + ${name} + "`;
  });
  return [...imports, `export default ${value};`].join('\n');
}
