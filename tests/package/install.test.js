// Installs the package into a copy of ./app outside the checkout. It needs the npm registry, and git.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { playerOf, recordEvents, toEnd, untilStatus, useBrowser } from '../support/browser.js';
import { pack, sh } from '../support/npm.js';
import { PROJECT } from '../support/server.js';

const ENDING = 'Un sol en el jardín';
/** Variables come in a chunk of their own, which the bundler must keep within reach. */
const LAZY = '@variable n = 2\n[a]\n@poner n = n + 1\nAna: Tengo hambre.';

async function tarball(folder) {
  await sh(PROJECT, 'npm', 'run', 'prepare');
  return (await pack(folder)).path;
}

/** The checkout as it is now, committed or not, with nothing built. */
async function repository(folder) {
  const copy = join(folder, 'repository');
  const listed = await sh(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listed.split('\0').filter((path) => path && existsSync(join(PROJECT, path))))
    cpSync(join(PROJECT, path), join(copy, path));
  await sh(copy, 'git', 'init');
  await sh(copy, 'git', 'add', '.');
  await sh(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(copy)}`;
}

/** The app's own Vite, as `vite` or as `vite build` and `vite preview` run it. */
async function startVite(root, mode) {
  const options = { root, logLevel: 'error' };
  const address = { host: '127.0.0.1', port: 0 };
  const vite = await import(pathToFileURL(createRequire(join(root, 'package.json')).resolve('vite')));
  if (mode === 'dev') return (await vite.createServer({ ...options, server: address })).listen();
  await sh(root, 'npx', 'vite', 'build');
  return vite.preview({ ...options, preview: address });
}

const openPage = useBrowser();

for (const [source, make] of [
  ['npm pack', tarball],
  ['a git URL', repository],
]) {
  describe(`installed from ${source}`, () => {
    let folder, app;
    before(async () => {
      folder = mkdtempSync(join(tmpdir(), 'cuento-package-'));
      app = join(folder, 'app');
      cpSync(new URL('app', import.meta.url), app, { recursive: true });
      cpSync(join(PROJECT, 'cuentos/semilla'), join(app, 'public/semilla'), { recursive: true });
      writeFileSync(join(app, 'public/otro.txt'), LAZY);
      await sh(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await make(folder));
    });
    after(() => rmSync(folder, { recursive: true, force: true }));

    test('npx cuento plays a story to its end', async () => {
      const steps = await sh(
        app,
        'npx',
        'cuento',
        'play',
        'public/semilla/guion.txt',
        '--json',
        '--choose',
        '1,1,1,1,1,1',
      );
      assert.equal(JSON.parse(steps.trim().split('\n').at(-1)).ending, ENDING);
    });

    test('npx cuento finds the pictures and the player that it ships with', async (t) => {
      await sh(app, 'npx', 'cuento', 'new', 'nuevo');
      writeFileSync(join(app, 'a.twee'), ':: Inicio\nHola');
      await sh(app, 'npx', 'cuento', 'import', 'a.twee', '--out', 'nuevo/otro');
      await sh(app, 'npx', 'cuento', 'site', 'nuevo', '--out', 'sitio');
      for (const file of ['leer.html', 'taller.html', 'dist/cuento-shared.js', 'cuentos/otro/guion.txt'])
        assert.ok(existsSync(join(app, 'sitio', file)), file);
      await sh(app, 'npx', 'cuento', 'pack', 'nuevo/guion.txt', '--as', 'html', '--out', 'nuevo.html');
      const page = await openPage(t);
      await page.goto(pathToFileURL(join(app, 'nuevo.html')).href);
      await toEnd(page);
      assert.deepEqual(page.errors, []);
      rmSync(join(app, 'nuevo.html'));
    });

    test('TypeScript knows the tags and the events', async () => {
      assert.equal(await sh(app, 'npx', 'tsc'), '');
      assert.equal(await sh(app, 'npx', 'tsc', '--module', 'esnext', '--moduleResolution', 'bundler'), '');
    });

    for (const mode of ['dev', 'build']) {
      describe(`vite ${mode}`, () => {
        let server;
        before(async () => (server = await startVite(app, mode)));
        after(() => server?.close());

        async function visit(t, name) {
          const page = await openPage(t);
          const heard = await recordEvents(page);
          await page.goto(server.resolvedUrls.local[0] + name);
          return { page, heard };
        }

        test('a plain page plays', async (t) => {
          const { page, heard } = await visit(t, 'index.html');
          await toEnd(page);
          assert.equal((await heard('cuento-end'))[0].ending, ENDING);
          assert.deepEqual(page.errors, []);
        });

        for (const framework of ['react', 'vue']) {
          test(`${framework} sets attributes and properties, and hears events`, async (t) => {
            const { page, heard } = await visit(t, `${framework}.html`);
            const show = (src) =>
              page.evaluate((props) => window.show(props), {
                src,
                ratings: { 'mi-cuento': { total: 9, count: 2 } },
              });
            await show('/semilla/guion.txt');
            await page.locator('[part=rating]').getByText('4,5').waitFor();
            assert.equal(await playerOf(page).evaluate(({ status }) => status), 'ready');
            await toEnd(page);
            await page.locator('output').getByText(ENDING).waitFor();

            await show('/otro.txt');
            await untilStatus(page, 'ready');
            await toEnd(page);
            await page.locator('output').getByText('a', { exact: true }).waitFor();
            assert.deepEqual((await heard('cuento-end'))[1].variables, { n: 3 });
            await page.getByRole('img', { name: /^Ana: una niña/ }).waitFor();
            assert.deepEqual(page.errors, []);
          });
        }
      });
    }
  });
}

test('the docs show the components that were tested', () => {
  const docs = readFileSync(join(PROJECT, 'docs/package.md'), 'utf8');
  for (const name of ['Story.tsx', 'Story.vue'])
    assert.ok(docs.includes(readFileSync(new URL(`app/${name}`, import.meta.url), 'utf8')), name);
});
