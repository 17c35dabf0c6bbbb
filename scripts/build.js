// Makes dist/, which a site copies; lib/, which the npm package's imports and command run; and site/, the demo.
// Arguments name the parts to make, or a group of them: see PARTS and GROUPS at the end.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, isAbsolute } from 'node:path';
import { build, createLogger } from 'vite';
import { JS_TARGETS } from './browsers.js';
import { buildArt } from './build-art.js';
import { buildServer } from './build-server.js';
import { buildSite } from './build-site.js';
import { bundledArt } from './build-plugins/bundled-art.js';
import { scriptsApart } from './build-plugins/scripts-apart.js';
import { minifyEntry } from './build-plugins/minify-entry.js';
import { minifyTemplates } from './build-plugins/minify-templates.js';
import { noChunkCircles } from './build-plugins/no-chunk-circles.js';
import { noLitGlobals } from './build-plugins/no-lit-globals.js';
import { noNodeGlobal } from './build-plugins/no-node-global.js';
import { CODE_SPLITTING, codeHintsOf, WORKSHOP_SPLITTING } from './chunks.js';

/** extwee needs node:crypto only to write a story, and the workshop needs at once what a reader loads late. */
const HARMLESS = /"node:crypto" has been externalized.*extwee|INEFFECTIVE_DYNAMIC_IMPORT.*other-formats/s;

const logger = createLogger('warn');
const customLogger = {
  ...logger,
  warn: (text, options) => HARMLESS.test(text) || logger.warn(text, options),
};

const shared = {
  configFile: false,
  logLevel: 'warn',
  customLogger,
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
};

/** One of the browser's scripts, with everything that it imports. */
function forBrowsers(entry, fileName, format, options = {}) {
  const { licences, chunks = 'chunks', codeSplitting = CODE_SPLITTING, define, plugin } = options;
  return build({
    ...shared,
    define: {
      ...shared.define,
      ...define,
      'import.meta.env.BROWSERS_ONLY': 'true',
      // A classic script has no such thing.
      ...(format === 'iife' && { 'import.meta.url': 'undefined' }),
    },
    plugins: [
      noLitGlobals(),
      noNodeGlobal(),
      minifyTemplates(),
      noChunkCircles(),
      format === 'iife' && scriptsApart(),
      plugin,
    ],
    build: {
      outDir: 'dist',
      emptyOutDir: false,
      target: JS_TARGETS,
      modulePreload: false,
      // Comments are stripped, so the libraries' notices travel in a file of their own.
      license: licences && { fileName: `licences/${licences}.md` },
      lib: { entry, name: 'cuento', formats: [format], fileName: () => fileName },
      rolldownOptions: {
        checks: { pluginTimings: false },
        preserveEntrySignatures: 'allow-extension',
        optimization: { inlineConst: { mode: 'all' } },
        output: {
          minify: true,
          comments: { legal: false },
          chunkFileNames: `${chunks}/[hash:7].js`,
          hashCharacters: 'hex',
          ...(format === 'es' && { codeSplitting }),
        },
      },
    },
  });
}

const copyToDist = (path) => copyFileSync(path, `dist/${basename(path)}`);

/** A classic script is read in its page's encoding, unless it starts with this mark. A module is always UTF-8. */
function markAsUtf8(path) {
  writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8')}`);
}

async function buildReader() {
  rmSync('dist/chunks', { recursive: true, force: true });
  const [{ output }] = await forBrowsers('src/index.ts', 'cuento-core.js', 'es', { plugin: minifyEntry() });
  const hints = await codeHintsOf(output);
  writeFileSync('dist/hints.json', JSON.stringify(hints));
  const directives = hints.features.map((feature) => feature.directives.find((name) => name[0] !== '['));
  const define = {
    CODE_HINTS: JSON.stringify(hints),
    FEATURE_DIRECTIVES: JSON.stringify(directives.join('|')),
  };
  await forBrowsers('src/embed/prefetch.ts', 'cuento-prefetch.js', 'es', { define });
  await forBrowsers('src/embed/loader.ts', 'cuento.js', 'iife', { define });
  for (const file of ['LICENSE', 'NOTICE.md', 'src/embed/cuento.css']) copyToDist(file);
}

async function buildAllInOne() {
  await forBrowsers('src/embed/all-in-one.ts', 'cuento-all.js', 'iife', { licences: 'reader' });
  markAsUtf8('dist/cuento-all.js');
}

async function buildWords() {
  await forBrowsers('src/embed/dictionary-script.ts', 'cuento-dictionary.js', 'iife');
  markAsUtf8('dist/cuento-dictionary.js');
  for (const name of ['fichas', 'tablero']) copyToDist(`src/words/sheets/${name}.csv`);
}

const buildOnline = () =>
  forBrowsers('src/embed/online-script.ts', 'cuento-online.js', 'iife', { licences: 'online' });

const buildScorm = () => forBrowsers('src/scorm/bridge.ts', 'cuento-scorm.js', 'iife');

async function buildEmbed() {
  await forBrowsers('src/embed/embed.ts', 'embed.js', 'iife');
  await forBrowsers('src/embed/shared.ts', 'cuento-shared.js', 'iife');
  for (const file of ['embed.js', 'cuento-shared.js']) markAsUtf8(`dist/${file}`);
  for (const file of ['src/embed/embed.html', 'src/embed/embed.css']) copyToDist(file);
}

async function buildWorkshop() {
  rmSync('dist/workshop', { recursive: true, force: true });
  await forBrowsers('src/workshop/loader.ts', 'cuento-workshop.js', 'iife');
  const options = { licences: 'workshop', chunks: 'workshop', codeSplitting: WORKSHOP_SPLITTING };
  await forBrowsers('src/workshop/index.ts', 'cuento-workshop-core.js', 'es', options);
  // The MP3 encoder is under the LGPL, so it stays a file of its own, as its authors built it.
  copyFileSync(createRequire(import.meta.url).resolve('@breezystack/lamejs'), 'dist/lamejs.js');
  copyFileSync('scripts/licences/lamejs.txt', 'dist/licences/lamejs.txt');
}

/** For where modules cannot load. It holds every tool. */
async function buildWorkshopAllInOne() {
  await forBrowsers('src/workshop/index.ts', 'cuento-workshop-all.js', 'iife');
  markAsUtf8('dist/cuento-workshop-all.js');
}

/** colyseus.js is bundled into a late chunk, so that the package does not depend on it. */
const isBundled = (id, importer) => id === 'colyseus.js' || !!importer?.includes('node_modules');

const isDependency = (id, importer) =>
  !isBundled(id, importer) && /^(node:|@?[a-z])/.test(id) && !id.startsWith('src/') && !isAbsolute(id);

async function buildLib() {
  // The types beside them are a part of their own, and stay.
  rmSync('lib/chunks', { recursive: true, force: true });
  await build({
    ...shared,
    plugins: [bundledArt()],
    build: {
      outDir: 'lib',
      emptyOutDir: false,
      target: 'es2022',
      minify: false,
      lib: {
        entry: {
          index: 'src/index.ts',
          guion: 'src/guion.ts',
          infinitivo: 'src/spanish/index.ts',
          words: 'src/words/index.ts',
          cli: 'src/cli/main.ts',
        },
        formats: ['es'],
      },
      rolldownOptions: { external: isDependency, output: { chunkFileNames: 'chunks/[name]-[hash].js' } },
    },
  });
  chmodSync('lib/cli.js', 0o755);
}

function buildTypes() {
  rmSync('lib/types', { recursive: true, force: true });
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', 'tsconfig.lib.json'], { stdio: 'inherit' });
}

const DIST_PARTS = {
  empty: () => rmSync('dist', { recursive: true, force: true }),
  reader: buildReader,
  art: buildArt,
  all: buildAllInOne,
  words: buildWords,
  online: buildOnline,
  scorm: buildScorm,
  embed: buildEmbed,
  workshop: buildWorkshop,
  'workshop-all': buildWorkshopAllInOne,
};
const PARTS = { ...DIST_PARTS, modules: buildLib, types: buildTypes, site: buildSite, server: buildServer };
const GROUPS = { dist: Object.keys(DIST_PARTS), lib: ['modules', 'types'] };

const wanted = process.argv.slice(2).flatMap((name) => GROUPS[name] ?? name);
const unknown = wanted.find((name) => !PARTS[name]);
if (unknown) throw new Error(`"${unknown}" is none of ${Object.keys({ ...GROUPS, ...PARTS }).join(', ')}.`);
for (const [name, make] of Object.entries(PARTS)) {
  if (!wanted.length || wanted.includes(name)) await make();
}
