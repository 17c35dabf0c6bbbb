// Installs the server's package outside the checkout. It needs the npm registry, and may compile SQLite.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { begin, nextAction, serverFor } from '../server/games.js';
import { useBrowser } from '../support/browser.js';
import { folderWith } from '../support/command.js';
import { sh } from '../support/npm.js';
import { PROJECT } from '../support/server.js';

const openPage = useBrowser();

test('installed from its tarball, the server runs with nothing else and serves the demo', async (t) => {
  const app = folderWith(t, { 'package.json': '{ "allowScripts": { "better-sqlite3": true } }' });
  const packed = await sh(PROJECT, 'npm', 'pack', '--workspace', 'server', '--pack-destination', app);
  await sh(
    app,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    `./${packed.trim().split('\n').at(-1)}`,
  );
  assert.match(await sh(app, 'npx', 'cuento-server', '--version'), /^\d+\.\d+\.\d+\n$/);

  const command = join(app, 'node_modules/cuento-personalizado-server/lib/main.js');
  const server = await serverFor(t, {}, { command });
  const [ana, luis] = await begin(server);
  assert.equal(await ana.send(nextAction(ana.view)), undefined);
  await luis.until(({ game }) => game.turn === 1);

  const page = await openPage(t, { reducedMotion: 'reduce' });
  await page.goto(server.url);
  await page.locator('cuento-library').getByText('faro').first().waitFor();
  await page.getByRole('link', { name: 'Palabras' }).click();
  await page.getByRole('button', { name: 'por código' }).click();
  await page.getByRole('button', { name: 'Crear partida' }).click();
  await page.getByText('Falta 1 jugador').waitFor();
  assert.deepEqual(page.errors, []);
});

test('the widget’s package depends on nothing of the server’s', () => {
  const { dependencies } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  assert.deepEqual(
    Object.keys(dependencies).filter((name) => /colyseus|sqlite|mail/.test(name)),
    [],
  );
  const lib = join(PROJECT, 'lib');
  for (const name of readdirSync(lib, { recursive: true }).filter((name) => name.endsWith('.js')))
    assert.doesNotMatch(readFileSync(join(lib, name), 'utf8'), /^import\b.*"(@?colyseus|ws"|tslib)/m, name);
});
