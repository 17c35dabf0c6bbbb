// Makes what the server's package ships: server/lib, its code, and server/site, the demo.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { JS_TARGETS } from './browsers.js';
import { buildSite } from './build-site.js';

const inServer = (path) => fileURLToPath(new URL(`../server/${path}`, import.meta.url));

export const SERVER_COMMAND = inServer('lib/main.js');

/** The elements that can use a server, and the attributes that point them at this one. */
const SERVER_ATTRIBUTES = {
  'cuento-words': 'server="./"',
  'cuento-library': 'server="./" ratings-url="cuento/v1/ratings"',
  'cuento-player': 'server="./"',
};

/** Test files build the server side by side, and none may read half a file. */
function writeWhole(path, contents, options) {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents, options);
  renameSync(draft, path);
}

/** The pupils' page is no part of the demo, since the server serves it with any `site`. */
async function buildPupilsPage() {
  const { outputFiles } = await build({
    entryPoints: [inServer('../src/pupil/page.ts')],
    bundle: true,
    minify: true,
    format: 'esm',
    target: JS_TARGETS,
    write: false,
  });
  const [{ contents }] = outputFiles;
  writeWhole(inServer('lib/pupil/unirse.html'), readFileSync(inServer('../src/pupil/page.html')));
  writeWhole(inServer('lib/pupil/unirse.js'), contents);
  writeWhole(inServer('lib/pupil/unirse.js.gz'), gzipSync(contents));
}

/** One file, with what it needs of src/, and the pupils' page. Its package's dependencies stay outside. */
export async function buildServerCode() {
  const { dependencies } = JSON.parse(readFileSync(inServer('package.json'), 'utf8'));
  const { outputFiles } = await build({
    entryPoints: [inServer('src/main.ts')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    external: Object.keys(dependencies),
    define: { 'import.meta.env': 'undefined' },
    write: false,
  });
  writeWhole(SERVER_COMMAND, outputFiles[0].contents, { mode: 0o755 });
  await buildPupilsPage();
}

function withServer(page) {
  return Object.entries(SERVER_ATTRIBUTES).reduce(
    (html, [tag, attributes]) => html.replace(new RegExp(`<${tag}(?=[\\s>])`, 'g'), `$& ${attributes}`),
    page,
  );
}

/** It needs dist/ to be built. */
export async function buildServer() {
  await buildServerCode();
  const site = inServer('site');
  buildSite(site);
  for (const name of readdirSync(site, { recursive: true })) {
    const path = join(site, name);
    if (/^[\w-]+\.html$/.test(name)) writeFileSync(path, withServer(readFileSync(path, 'utf8')));
    // A class's tablets share one access point.
    if (name.endsWith('.js')) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  for (const file of ['LICENSE', 'NOTICE.md']) copyFileSync(inServer(`../${file}`), inServer(file));
}
