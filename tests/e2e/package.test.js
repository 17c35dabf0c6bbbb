// The quick checks of the built package. tests/package installs it in real projects.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { folderWith } from '../support/command.js';
import { PROJECT } from '../support/server.js';
import { pack, sh } from '../support/npm.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const manifest = readJson(join(PROJECT, 'custom-elements.json'));

test('the tarball holds what users need, and is clean under publint and arethetypeswrong', async (t) => {
  const { path, files } = await pack(folderWith(t));
  for (const file of ['dist/cuento.js', 'dist/embed.html', 'lib/cli.js', 'NOTICE.md', 'LICENSE'])
    assert.ok(files.includes(file), file);
  assert.deepEqual(
    files.filter((file) => /^(src|tests|scripts|demo|build|site)\//.test(file)),
    // `cuento site` copies these.
    ['demo/icono.svg', 'demo/leer.html', 'demo/taller.html'],
  );
  assert.match(await sh(PROJECT, 'npx', 'publint', '--strict', path), /All good/);
  await sh(PROJECT, 'npx', 'attw', path, '--profile', 'esm-only', '--no-definitely-typed');
});

test('the exports map gives the public paths and no others', () => {
  for (const path of ['dist/cuento.js', 'custom-elements.json', 'package.json']) {
    assert.equal(
      import.meta.resolve(`cuento-personalizado/${path}`),
      new URL(`../../${path}`, import.meta.url).href,
    );
  }
  assert.throws(() => import.meta.resolve('cuento-personalizado/lib/cli.js'), {
    code: 'ERR_PACKAGE_PATH_NOT_EXPORTED',
  });
});

test('Node imports every entry, quietly and without a DOM', () => {
  const script = `
    const { CuentoPlayer, defineAction } = await import('cuento-personalizado');
    const { parseGuion } = await import('cuento-personalizado/guion');
    const { infinitives } = await import('cuento-personalizado/infinitivo');
    const { story, diagnostics } = await parseGuion('@titulo Ñu\\n[a]\\nAna: Hola.');
    const kinds = [typeof CuentoPlayer, typeof defineAction, typeof document, typeof window];
    console.log(JSON.stringify([kinds, story.title, diagnostics, infinitives('Tengo hambre')]));`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: PROJECT,
    encoding: 'utf8',
  });
  assert.equal(stderr, '');
  assert.deepEqual(JSON.parse(stdout), [
    ['function', 'function', 'undefined', 'undefined'],
    'Ñu',
    [],
    ['tener'],
  ]);
});

test('custom-elements.json is current', async (t) => {
  const folder = folderWith(t);
  await sh(PROJECT, 'npm', 'run', 'manifest', '--', '--outdir', relative(PROJECT, folder));
  assert.deepEqual(manifest, readJson(join(folder, 'custom-elements.json')), 'Run `npm run manifest`.');
});

test('custom-elements.json has each element’s attributes, and nothing internal', async () => {
  const exported = await import('cuento-personalizado');
  const [{ declarations }] = manifest.modules;
  const classes = Object.keys(exported).filter((name) => exported[name].observedAttributes);
  assert.deepEqual(declarations.map(({ name }) => name).sort(), classes.sort());
  for (const { name, attributes, members } of declarations) {
    const described = attributes.filter(({ description }) => description).map((it) => it.name);
    assert.deepEqual(
      exported[name].observedAttributes.filter((it) => !described.includes(it)),
      [],
      name,
    );
    assert.deepEqual(
      members.filter((it) => /^(#|(hub|player|render|pageLanguage)$)/.test(it.name)),
      [],
      name,
    );
  }
});
