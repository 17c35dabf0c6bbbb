// Where a story's files are found, and how many requests miss on the way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as guest from '../support/guest.js';

const { GUION, PICTURE, SCRIPT, part, saysError, showsPictures, zipOf } = guest;
const { server, visit } = guest.useSite();
const CAST = GUION.replace(
  'Luis: ¡Qué',
  '(Ana, posicionar, 500, 500)\n(Sol, posicionar, 700, 500)\nLuis: ¡Qué',
);
const PICTURES = ['playa.svg', 'luis.svg', 'ana.svg', 'sol.svg'];
const inFolder = (folder, names = PICTURES) =>
  Object.fromEntries(names.map((name) => [folder + name, PICTURE]));

let sites = 0;
/** Serves files in a new folder. Whatever their extension, pictures are sent as SVG. */
function publish(files) {
  const root = `/site-${++sites}/`;
  for (const [path, body] of Object.entries(files))
    server.route(root + path, body, body === PICTURE ? { 'content-type': 'image/svg+xml' } : {});
  const missed = () =>
    server.requests.filter((path) => path.startsWith(root) && !(path.slice(root.length) in files));
  return { root, missed };
}
const playerFor = (src, more = '') => `${SCRIPT}<cuento-player src="${src}" ${more}></cuento-player>`;

// Each actor is written with a capital and saved without: one miss teaches that for all.
for (const [guion, folder, misses, start = ''] of [
  ['faro/guion.txt', 'faro/', 1],
  ['faro.txt', 'faro/', 1],
  ['faro.txt', '', 2],
  ['faro/guion.txt', 'faro/images/', 2],
  ['faro/guion.txt', 'faro/imagenes/', 3],
  ['faro.txt', 'imagenes/', 4],
  ['faro/guion.txt', 'faro/mis dibujos/', 1, '@carpeta mis dibujos\n'],
]) {
  const files = { [guion]: start + CAST, ...inFolder(folder) };

  test(`${guion} with its pictures in "${folder}": ${misses} missed`, async (t) => {
    const { root, missed } = publish(files);
    await showsPictures(await visit(t, playerFor(root + guion)), 3);
    // The loader's poster makes the first guess too.
    assert.equal(new Set(missed()).size, misses, `${missed()}`);
    assert.ok(missed().length <= misses + 1, `${missed()}`);
  });

  test('…and none from a zip or an index', async (t) => {
    const paths = Object.keys(inFolder(folder)).map((path) => path.slice(guion.lastIndexOf('/') + 1));
    const index = JSON.stringify({
      version: 1,
      stories: [{ src: guion, id: 'a', title: 'A', files: paths }],
    });
    const { root, missed } = publish({ ...files, 'a.zip': zipOf(files), 'index.json': index });
    await showsPictures(await visit(t, playerFor(`${root}a.zip`)), 3);
    assert.deepEqual(
      server.requests.filter((path) => path.startsWith(root)),
      [`${root}a.zip`],
    );
    const page = await visit(t, `${SCRIPT}<cuento-library src="${root}"></cuento-library>`);
    await part(page, 'card').click();
    await showsPictures(page, 3);
    assert.deepEqual(missed(), []);
  });
}

test('`base` names the folder, with or without its slash, and @carpeta starts there', async (t) => {
  const { root } = publish({
    'a.txt': CAST,
    'b.txt': `@carpeta b\n${CAST}`,
    ...inFolder('arte/'),
    ...inFolder('otro/b/'),
  });
  await showsPictures(await visit(t, playerFor(`${root}a.txt`, `base="${root}arte"`)), 3);
  await showsPictures(await visit(t, playerFor(`${root}b.txt`, `base="${root}otro/"`)), 3);
});

test('after a redirect, files are looked for where the guion really is', async (t) => {
  const { root } = publish({ 'guion.txt': CAST, ...inFolder('') });
  server.route('/corto', (_, response) =>
    response.writeHead(302, { location: `${root}guion.txt?v=2` }).end(),
  );
  await showsPictures(await visit(t, playerFor('/corto')), 3);
});

for (const [name, background, actor, files] of [
  ['signs of an address', 'mar #1 ¿100%?.PNG', 'R2+D2', ['mar #1 ¿100%?.PNG', 'R2+D2.png']],
  [
    'names as macOS saves them',
    'montaña.jpg',
    'Dragón',
    ['montaña.jpg', 'Dragón.webp'].map((it) => it.normalize('NFD')),
  ],
  ['an underscore for a space', 'a.png', 'Don Cangrejo', ['a.png', 'don_cangrejo.gif']],
  ['no accents, and a dot', 'a', 'Sr. Ratón', ['a.jpeg', 'sr.raton.png']],
  ['a Windows path', 'fondos\\\\a.png', 'Luis', ['fondos/a.png', 'Luis.png']],
]) {
  test(`file names with ${name}`, async (t) => {
    const guion = `[a, ${background}]\n(${actor}, posicionar, 300, 500)\n{¿Sí?: Sí=a; No=a}`;
    const all = { 'mi cuento ñ/guion.txt': guion, ...inFolder('mi cuento ñ/', files) };
    const { root } = publish(all);
    await showsPictures(await visit(t, playerFor(`${root}mi cuento ñ/guion.txt`)));
  });
}

test('a first background at an https: address does not hide the folder', async (t) => {
  const guion = `${CAST.replace('playa.svg', 'https://example.org/a.svg')}`;
  const { root, missed } = publish({ 'faro.txt': guion, ...inFolder('imagenes/') });
  const before = (page) =>
    page.route('https://example.org/*', (route) =>
      route.fulfill({ body: PICTURE, contentType: 'image/svg+xml' }),
    );
  await showsPictures(await visit(t, playerFor(`${root}faro.txt`), { before }), 3);
  assert.equal(missed().length, 4, `${missed()}`);
});

test('a missing picture is looked for once', async (t) => {
  const { root, missed } = publish({ 'guion.txt': GUION, 'playa.svg': PICTURE });
  const page = await visit(t, playerFor(`${root}guion.txt`));
  await showsPictures(page, 0);
  await part(page, 'stage')
    .getByText('Luis')
    .or(page.getByRole('img', { name: 'Luis' }))
    .first()
    .waitFor();
  await page.waitForLoadState('networkidle');
  assert.equal(new Set(missed()).size, missed().length);
  // Two spellings, with each of the eight extensions.
  assert.ok(missed().length <= 16, `${missed()}`);
});

const ACCENTED = GUION.replaceAll('Luis', 'Dragón').replaceAll('playa.svg', 'Montaña.svg');

test('a stand-in plays an actor while the search goes on, and gives way to the last guess', async (t) => {
  const { root } = publish({ 'guion.txt': '[parque]\nZut: ¡Hola!\n{¿Y?: Otra=parque}' });
  let deliver;
  const asked = new Promise((resolve) => (deliver = resolve));
  server.route(`${root}imagenes/zut.gif`, (_, response) => deliver(response), {
    'content-type': 'image/svg+xml',
  });
  const page = await visit(t, playerFor(`${root}guion.txt`, 'autoplay'));
  await page.locator('.stand-in').waitFor();
  (await asked).end(PICTURE);
  await page.locator('img[part~=actor]').waitFor();
  assert.equal(await page.locator('.stand-in').count(), 0);
});

test('a zip from macOS', async (t) => {
  const pictures = inFolder(
    'Mi cuento/',
    ['montaña.SVG', 'dragón.svg'].map((it) => it.normalize('NFD')),
  );
  const clutter = { '__MACOSX/Mi cuento/._guion.txt': '\0\x05\x16\x07', 'Mi cuento/.DS_Store': 'x' };
  server.route(
    '/mac.zip',
    zipOf({ 'Mi cuento/': '', 'Mi cuento/guion.txt': ACCENTED, ...pictures, ...clutter }),
  );
  await guest.playsWhole(await visit(t, playerFor('/mac.zip')));
});

test('a zip from Windows, at an address that does not say zip', async (t) => {
  const guion = Buffer.from(ACCENTED.replaceAll('\n', '\r\n'), 'latin1');
  const zip = zipOf({
    'c\\Guion.TXT': guion,
    'c\\Thumbs.db': 'x',
    ...inFolder('c\\', ['MontaZa.svg', 'DragZn.svg']),
  });
  // Explorer writes names in code page 850.
  const bytes = zip.toString('latin1').replaceAll('MontaZa', 'Monta\xa4a').replaceAll('DragZn', 'Drag\xa2n');
  server.route('/descarga', Buffer.from(bytes, 'latin1'));
  await guest.playsWhole(await visit(t, playerFor('/descarga?id=7')));
});

test('a policy that forbids blob: is named, and its remedy works', async (t) => {
  server.route('/a.zip', zipOf({ 'guion.txt': GUION, ...inFolder('') }));
  const under = (rules) => visit(t, playerFor('/a.zip'), { headers: { 'content-security-policy': rules } });
  await saysError(await under("default-src 'self'"), /Permite blob: en img-src y media-src/);
  await guest.playsWhole(await under("default-src 'self'; img-src blob:; media-src blob:"));
});
