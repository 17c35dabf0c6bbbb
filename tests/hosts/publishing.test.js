// What we publish, as other people's programs read it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { toQuestion, useBrowser } from '../support/browser.js';
import { cuento, folderWith } from '../support/command.js';
import { PROJECT } from '../support/server.js';
import { run } from './programs.js';

const openPage = useBrowser();

async function printed(page, folder, format = 'A4') {
  const path = join(folder, 'printed.pdf');
  await page.pdf({ path, format });
  return { path, pages: run('pdftotext', ['-layout', path, '-']).split('\f').slice(0, -1) };
}

async function packed(t, guion, options) {
  const folder = folderWith(t, { 'guion.txt': guion });
  const { out, status, err } = await cuento(folder, `pack . ${options} --out out.html`);
  assert.equal(status, 0, err);
  const page = await openPage(t);
  await page.goto(pathToFileURL(join(folder, 'out.html')).href);
  return { folder, page, out };
}

test('actionlint finds nothing in the workflows', () => {
  assert.equal(
    run('actionlint', ['.github/workflows/pages.yml', 'demo/github/cuentos.yml'], { cwd: PROJECT }),
    '',
  );
});

test('unzip gives back accented names, and files that can be read', async (t) => {
  const folder = folderWith(t, { 'Ñandú/guion.txt': '[a, río.png]', 'Ñandú/río.png': 'png' });
  await cuento(folder, 'pack Ñandú --out a.zip');
  run('unzip', ['a.zip', '-d', 'out'], { cwd: folder, env: { LC_ALL: 'C.UTF-8' } });
  assert.deepEqual(readdirSync(join(folder, 'out/Ñandú')), ['guion.txt', 'río.png']);
  assert.equal(readFileSync(join(folder, 'out/Ñandú/río.png'), 'utf8'), 'png');
});

test('no scene of a book is cut across pages, however long it is', async (t) => {
  const scene = (lines, at) => [
    `[escena ${at}, bosque]`,
    ...Array.from(
      { length: lines },
      (_, line) => `Lobo: ${'Muchas gracias, amigo mío. '.repeat(1 + ((line + at) % 6))}`,
    ),
    `{¿Y ahora?: Seguir=escena ${at + 1}; Volver=escena 0}`,
  ];
  const scenes = [1, 2, 3, 6, 8, 9, 10, 11, 12, 14, 40].map(scene);
  const { folder, page } = await packed(
    t,
    `${scenes.flat().join('\n')}\n[escena ${scenes.length}]`,
    '--as book',
  );
  for (const format of ['A4', 'Letter']) {
    const [, ...pages] = (await printed(page, folder, format)).pages;
    for (const text of pages) assert.match(text, /^\s*\d+\s[^]*((ve al|Sigue en el) +\d+ *\.|Fin)\s*$/);
  }
});

test('the printed sheet is one page, whose largest code a scanner reads', async (t) => {
  const noise = Array.from({ length: 420 }, (_, at) =>
    Math.imul(at + 7, 0x9e3779b1 ^ (at * at)).toString(36),
  ).join(' ');
  const { folder, page, out } = await packed(
    t,
    `El lobo\n[a]\n${noise}`,
    '--as link --reader https://example.org/leer.html',
  );
  const { path, pages } = await printed(page, folder);
  run('pdftoppm', ['-r', '150', '-png', '-singlefile', path, join(folder, 'sheet')]);
  assert.ok(out.length > 2500, `${out.length}`);
  assert.deepEqual(
    [pages.length, run('zbarimg', ['--raw', '-q', '--nodbus', join(folder, 'sheet.png')])],
    [1, out],
  );
});

test('a reader prints all of the path that they took, and then the page as it was', async (t) => {
  const lines = Array.from({ length: 120 }, (_, at) => `Línea ${at}.`);
  const { folder, page } = await packed(t, `Mi cuento\n[a]\n${lines.join('\n')}\n{¿Y?: A=a}`, '--as html');
  await toQuestion(page);
  await page.getByRole('button', { name: 'Lo que pasó' }).click();
  await page.getByRole('button', { name: 'Imprimir mi camino' }).waitFor();
  const { pages } = await printed(page, folder);
  assert.deepEqual(pages.join('').match(/Línea \d+\.|Imprimir/g), lines);
  await page.keyboard.press('Escape');
  await page.locator('[data-cuento-path]').waitFor({ state: 'detached' });
});
