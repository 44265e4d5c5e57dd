// Usage: node build-aux/bundle-page.mjs ENGINE_FOLDER PAGE
// Writes the page as one file: src/page, bundled, with the engine, samples and notices packed in it.
import { build } from 'esbuild';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const top = fileURLToPath(new URL('..', import.meta.url));
const [engine, page] = process.argv.slice(2).map((path) => resolve(path));
if (!engine || !page) throw new Error('usage: bundle-page.mjs ENGINE_FOLDER PAGE');

/** @param {string[]} path from the top of the tree */
const read = (...path) => readFileSync(resolve(top, ...path));

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: top,
    entryPoints: [entry],
    alias: { engine },
    bundle: true,
    loader: { '.svg': 'dataurl' },
    minify: true,
    format: 'iife',
    target: ['chrome111', 'firefox121', 'safari16.4'],
    legalComments: 'none', // they are in the notices
    metafile: true,
    outdir: 'unwritten',
    write: false,
  });
  /** @param {string} ending */
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { script: output('.js'), style: output('.css'), inputs: Object.keys(metafile.inputs) };
}

/** The licence of each npm package that went into a bundle. @param {string[]} inputs */
function packageNotices(inputs) {
  const folders = inputs.flatMap(
    (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(read(folder, 'package.json').toString());
    const licence = readdirSync(resolve(top, folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file`);
    const more = name === 'pako' ? read(folder, 'lib/zlib/README') : ''; // zlib's own terms
    return `\f${name} ${version}\n${read(folder, licence)}\n${more}`;
  });
}

/** @returns {[string, Buffer][]} */
function featuredSamples() {
  const { debrief, games, checks } = JSON.parse(read('samples/featured.json').toString());
  const files = new Set([debrief, ...games, ...checks].map(({ file }) => file));
  return [...files].map((file) => [`samples/${file}`, read('samples', file)]);
}

/** For src/page/app/packed.ts. @param {[string, string | Buffer]} file */
function pack([name, content]) {
  const packed = gzipSync(content, { level: 9 }).toString('base64');
  return `<script type="application/gzip" id="packed/${name}">${packed}</script>`;
}

const [main, worker] = await Promise.all([
  bundle('src/page/main.tsx'),
  bundle('src/page/engine/worker.ts'),
]);
const notices = [
  read(engine, 'notices.txt'),
  ...packageNotices([...main.inputs, ...worker.inputs]),
];
/** @type {[string, string | Buffer][]} */
const files = [
  ['worker.js', worker.script],
  ['umpire.wasm', read(join(engine, 'umpire.wasm'))],
  ['gnuplot.wasm', read(join(engine, 'gnuplot.wasm'))],
  ['notices.txt', notices.join('\n\n')],
  ...featuredSamples(),
];
/** @type {Record<string, string>} */
const parts = {
  icon: `data:image/svg+xml;base64,${read('src/page/app/mark.svg').toString('base64')}`,
  style: `<style>${main.style}</style>`,
  packed: files.map(pack).join('\n'),
  // esbuild escapes "</script", but after "<!--" the real end tag could be missed.
  script: `<script>${main.script.replaceAll('<!--', '\\x3c!--')}</script>`,
};
const template = read('src/page/page.html').toString();
writeFileSync(
  `${page}.new`,
  template.replace(/(?:<!-- )?@(icon|style|packed|script)@(?: -->)?/g, (_, name) => parts[name]),
);
renameSync(`${page}.new`, page);
