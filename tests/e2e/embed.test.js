import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { playerOf, toEnd, untilStatus, useBrowser } from '../support/browser.js';
import { startServer, useServer } from '../support/server.js';

const GUION = '@titulo La ola\n@id ola\n[playa, playa.svg]\n{¿Saltas?: Sí=mar}\n[mar]';
const STRICT = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" };
const routes = { '/ola/guion.txt': GUION, '/ola/playa.svg': readFileSync('cuentos/faro/playa.svg') };

const openPage = useBrowser();
const site = useServer({ routes, headers: STRICT });
const openSite = useServer({ routes, headers: { ...STRICT, 'access-control-allow-origin': '*' } });
const blog = useServer();

const PARENT = `<script>
  const messages = [];
  addEventListener('message', ({ data }) => {
    messages.push(data);
    if (data.type === 'cuento-height') document.querySelector('iframe').height = data.detail.height;
  });
</script>`;

/** A page of another origin that frames embed.html and follows its height. */
async function embed(t, query, { from = site, attributes = '' } = {}) {
  const page = await openPage(t);
  const src = `${from.origin}/dist/embed.html?${new URLSearchParams(query)}`;
  await page.goto(blog.page(`${PARENT}<iframe style="width:60%" ${attributes} src="${src}"></iframe>`));
  const told = async (type) =>
    (await page.waitForFunction(`messages.find(({ type }) => type === '${type}')?.detail`)).jsonValue();
  return { page, frame: page.frames()[1], told };
}

test('it plays under a strict policy and tells its parent', async (t) => {
  const { page, frame, told } = await embed(t, { src: '../ola/guion.txt' });
  assert.deepEqual(await told('cuento-load'), { storyId: 'ola', title: 'La ola' });
  assert.equal(await frame.title(), 'La ola');
  await toEnd(frame);
  await frame.getByRole('button', { name: '4 estrellas' }).click();
  assert.equal((await told('cuento-step')).step.name, 'playa');
  assert.equal((await told('cuento-choice')).text, 'Sí');
  assert.equal((await told('cuento-answer')).answer, 'Sí');
  assert.equal((await told('cuento-end')).ending, 'mar');
  assert.equal((await told('cuento-rating')).stars, 4);
  assert.deepEqual(page.errors, []);
});

test('a parent that follows its height fits it at any width', async (t) => {
  const { page, frame } = await embed(t, { src: '/ola/guion.txt' });
  await untilStatus(frame, 'ready');
  for (const width of [1200, 500]) {
    await page.setViewportSize({ width, height: 900 });
    await frame.waitForFunction((width) => {
      const spare = innerHeight - document.body.getBoundingClientRect().height;
      return Math.abs(innerWidth - width * 0.6) < 20 && innerHeight > 300 && spare >= 0 && spare < 1;
    }, width);
  }
});

test('parameters become the player’s attributes, and no others do', async (t) => {
  const own = {
    src: '/ola/guion.txt',
    base: '/ola/',
    'story-id': 'otra',
    seed: '7',
    lang: 'en',
    storage: 'none',
    theme: 'dark',
  };
  for (const [autoplay, status] of [
    ['', 'deciding'],
    ['1', 'deciding'],
    ['false', 'ready'],
  ]) {
    const { frame } = await embed(t, { ...own, autoplay, style: 'display:none', onclick: 'x' });
    await untilStatus(frame, status);
    const attributes = await playerOf(frame).evaluate((it) =>
      [...it.attributes].map(({ name, value }) => [name, value]),
    );
    assert.deepEqual(Object.fromEntries(attributes), status === 'ready' ? own : { ...own, autoplay: '' });
  }
});

for (const [sandbox, from] of [
  ['allow-scripts allow-same-origin', site],
  ['allow-scripts', openSite],
]) {
  test(`it plays in sandbox="${sandbox}"`, async (t) => {
    const { page, frame, told } = await embed(
      t,
      { src: '/ola/guion.txt' },
      { from, attributes: `sandbox="${sandbox}"` },
    );
    await toEnd(frame);
    assert.equal((await told('cuento-end')).ending, 'mar');
    assert.deepEqual(page.errors, []);
  });
}

test('a sandbox without an origin says that the story needs CORS', async (t) => {
  const { told } = await embed(t, { src: '/ola/guion.txt' }, { attributes: 'sandbox="allow-scripts"' });
  assert.equal((await told('cuento-error')).code, 'cors');
});

test('it refuses what is not of its own origin, says why, and asks for nothing', async (t) => {
  const other = await startServer({ routes, headers: { 'access-control-allow-origin': '*' } });
  t.after(other.close);
  const foreign = `${other.origin}/ola/guion.txt`;
  for (const [query, code, says] of [
    [{}, 'no-src', /Falta la dirección/],
    [{ src: 'http://' }, 'bad-address', /«src» no es una dirección/],
    [{ src: foreign }, 'other-origin', /solo abre cuentos de su propio sitio/],
    [
      { src: foreign.replace('http://', '\\\\'), lang: 'en' },
      'other-origin',
      /only plays stories of its own/,
    ],
    [{ src: 'data:,<b>[a]</b>' }, 'other-origin', /<b>\[a\]<\/b>/],
    [{ src: `blob:${site.origin}/1` }, 'other-origin', /blob:/],
    [{ src: '/ola/guion.txt', base: other.origin }, 'other-origin', /«base» apunta a otro/],
  ]) {
    const { frame, told } = await embed(t, query);
    assert.equal((await told('cuento-error')).code, code);
    assert.match(await frame.getByRole('alert').textContent(), says);
    assert.equal(await playerOf(frame).count(), 0);
  }

  blog.route('/fuera.txt', (_, response) => response.writeHead(302, { location: foreign }).end());
  const { told } = await embed(t, { src: '/fuera.txt' }, { from: blog });
  assert.equal((await told('cuento-error')).code, 'policy');
  assert.deepEqual(other.requests, []);
});
