// Players that come and go, and many at once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, recordEvents, toQuestion, untilStatus } from '../support/browser.js';
import * as guest from '../support/guest.js';

const { GUION, PLAYER, SCRIPT, part, settle } = guest;
const { server, visit } = guest.useSite();
const MUSICAL = GUION.replace('(Luis, pos', '@musica tema.mp3\n(Luis, pos');
const music = (_, response) => response.writeHead(302, { location: '/cuentos/semilla/tema.mp3' }).end();

/** Counts, in `window.running()`, the timers, sounds and observers that are alive. */
function spy() {
  const timers = new Set();
  const sounds = new Set();
  const contexts = [];
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
  ]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (run, delay) => {
      const id = start(() => (set === 'setTimeout' && timers.delete(id), run()), delay);
      return (timers.add(id), id);
    };
    window[clear] = (id) => (timers.delete(id), stop(id));
  }
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    sounds.add(new WeakRef(this));
    return play.call(this);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(new WeakRef(this));
    }
  };
  const alive = (references) => [...new Set([...references].flatMap((it) => it.deref() ?? []))];
  window.sounding = () =>
    alive(sounds)
      .filter((it) => !it.paused)
      .map(({ src }) => new URL(src).pathname);
  window.running = () =>
    timers.size + window.sounding().length + alive(contexts).filter(({ state }) => state !== 'closed').length;
}
const withSpy = { before: (page) => page.addInitScript(spy) };

async function census(page) {
  const devtools = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) {
    await settle(page);
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { nodes, jsEventListeners };
}

test('moved, removed and put back, it goes on from the same line, and is silent meanwhile', async (t) => {
  server.route('/c/musical.txt', MUSICAL);
  server.route('/c/tema.mp3', music);
  const page = await visit(
    t,
    `${SCRIPT}<cuento-player src="/c/musical.txt"></cuento-player><aside></aside>`,
    withSpy,
  );
  await part(page, 'primary').click();
  await page.waitForFunction(() => window.sounding().length);
  const player = await playerOf(page).elementHandle();
  const saved = await player.evaluate(
    (it) => (document.querySelector('aside').append(it), it.remove(), it.save()),
  );
  await page.waitForFunction(() => !window.running());
  assert.deepEqual(await player.evaluate((it) => (document.body.append(it), it.save())), saved);
  await untilStatus(page, 'deciding');
  assert.equal(server.requests.filter((path) => path === '/c/musical.txt').length, 1);
});

test('removed during its first line, it leaves no timer, and has its buttons when put back', async (t) => {
  const page = await visit(t, `${SCRIPT}${PLAYER}`, withSpy);
  await untilStatus(page, 'ready');
  await page.waitForFunction(() => !window.running());
  const running = await playerOf(page).evaluate((player) => {
    localStorage.setItem('cuento:settings', '{"version":1,"sound":false,"dialogueTime":"manual"}');
    dispatchEvent(new Event('storage'));
    player.play();
    player.remove();
    const running = window.running();
    document.body.append(player);
    return running;
  });
  assert.equal(running, 0);
  await page.getByRole('button', { name: 'Pausa' }).waitFor();
});

test('100 rounds leave no timer, listener, sound or element', async (t) => {
  server.route('/c/musical.txt', MUSICAL);
  server.route('/c/tema.mp3', music);
  server.route(
    '/c/index.json',
    JSON.stringify({ version: 1, stories: [{ src: 'musical.txt', id: 'm', title: 'Musical' }] }),
  );
  const page = await visit(t, `${SCRIPT}<main></main><aside></aside>`, withSpy);
  await page.mouse.click(1, 1);
  const rounds = (count) =>
    page.evaluate(async (count) => {
      const [main, aside] = document.querySelectorAll('main,aside');
      await customElements.whenDefined('cuento-player');
      for (let round = 0; round < count; round++) {
        main.innerHTML = `<cuento-player src="/c/musical.txt" base="/c/" storage="none"></cuento-player>
          <cuento-settings></cuento-settings><cuento-library src="/c/"></cuento-library>`;
        const elements = [...main.children];
        const [player] = elements;
        (window.made ??= []).push(...elements.map((it) => new WeakRef(it)));
        await new Promise((resolve) => player.addEventListener('cuento-load', resolve, { once: true }));
        player.play();
        player.restart();
        // The first rounds go further, to show all that a later one may.
        for (let line = count < 10 || round % 2 ? 2 : 0; line--;) player.next();
        await Promise.all(elements.map((it) => it.updateComplete));
        aside.append(...elements);
        aside.replaceChildren();
        main.append(...elements);
        await new Promise(requestAnimationFrame);
        main.replaceChildren();
      }
    }, count);
  await rounds(5);
  await page.waitForFunction(() => !window.running());
  const before = await census(page);
  await rounds(100);
  await page.waitForFunction(() => !window.running());
  const after = await census(page);
  const kept = await page.evaluate(() =>
    window.made.flatMap((it, at) => (it.deref() ? `${it.deref().localName} ${at}` : [])),
  );
  assert.deepEqual(kept, []);
  assert.equal(after.jsEventListeners, before.jsEventListeners);
  // Lit keeps one copy of each template that it has met, but nothing may grow with the rounds.
  assert.ok(after.nodes - before.nodes < 100, `${before.nodes} nodes became ${after.nodes}`);
  assert.deepEqual(page.errors, []);
});

test('a zip’s files are let go with a discarded player', async (t) => {
  server.route('/c.zip', guest.zipOf({ 'guion.txt': GUION, 'playa.svg': guest.PICTURE }));
  const page = await visit(t, `${SCRIPT}<cuento-player src="/c.zip"></cuento-player>`);
  const url = await page.evaluate(async () => {
    const find = () => document.querySelector('cuento-player').shadowRoot?.querySelector('img')?.src;
    while (!find()) await new Promise(requestAnimationFrame);
    const url = find();
    document.body.replaceChildren();
    return url;
  });
  await census(page);
  assert.equal(
    await page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'kept',
          () => 'gone',
        ),
      url,
    ),
    'gone',
  );
});

test('twenty players', async (t) => {
  const numbers = [...Array(20).keys()];
  for (const n of numbers) {
    server.route(`/${n}/guion.txt`, MUSICAL.replace('El sol brillaba.\n', 'Sol.\n'.repeat(200)));
    for (const name of ['playa', 'Luis']) server.route(`/${n}/${name}.svg`, guest.PICTURE);
    server.route(`/${n}/tema.mp3`, music);
  }
  const players = numbers.map((n) => `<cuento-player src="/${n}/guion.txt" autoplay></cuento-player>`);
  let heard;
  const page = await visit(
    t,
    `${SCRIPT}<input><div style="display:grid;grid-template-columns:1fr 1fr;gap:200px 9px">${players.join('')}</div>`,
    {
      viewport: { width: 1300, height: 560 },
      before: async (it) => ((heard = await recordEvents(it)), it.addInitScript(spy)),
    },
  );
  const player = (n) => page.locator('cuento-player').nth(n);
  const lines = async (n) =>
    (await heard('cuento-step')).filter(({ storyId, step }) => storyId.includes(`/${n}/`) && step.text)
      .length;
  for (const n of numbers) await untilStatus(player(n), 'playing');

  await t.test('those off screen fetch no pictures and do not run on', async () => {
    await player(0).getByText('Sol.').waitFor();
    const fetched = server.requests.filter((path) => path.endsWith('.svg')).map((path) => path.split('/')[1]);
    assert.deepEqual([...new Set(fetched)].sort(), ['0', '1']);
    for (const n of numbers.slice(2)) assert.equal(await lines(n), 1);
  });

  await t.test('only the one touched last sounds', async () => {
    assert.deepEqual(await page.evaluate(() => window.sounding()), []);
    for (const n of [0, 1]) {
      await part(player(n), 'stage').click();
      await page.waitForFunction((only) => `${window.sounding()}` === only, `/${n}/tema.mp3`);
    }
  });

  await t.test('only the focused one takes keys, and the page keeps its own', async () => {
    await page.evaluate(() => {
      localStorage.setItem('cuento:settings', '{"version":1,"dialogueTime":"manual"}');
      dispatchEvent(new Event('storage'));
    });
    await settle(page);
    const [first, second] = [await lines(0), await lines(1)];
    await page.keyboard.press('Space');
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.locator('body > input').pressSequentially('a 1');
    await page.keyboard.press('Enter');
    assert.equal(await page.locator('body > input').inputValue(), 'a 1');
    assert.deepEqual([await lines(0), await lines(1)], [first, second + 1]);
    await page.locator('body > input').blur();
    await page.keyboard.press('Space');
    await page.waitForFunction(() => scrollY > 0);
  });

  await t.test('one that reaches a question takes neither the focus nor the scroll', async () => {
    await page.locator('body > input').focus();
    await page.evaluate(() => scrollTo(0, 0));
    await toQuestion(player(19));
    await part(player(19), 'option').waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
    assert.ok((await player(19).boundingBox()).y > 5000);
  });
});

test('in a closed <details> it waits, and plays when that opens', async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}<details><summary>Cuento</summary>${PLAYER.replace('>', ' autoplay>')}</details>`,
  );
  await untilStatus(page, 'playing');
  await settle(page);
  assert.deepEqual(
    server.requests.filter((path) => path.endsWith('.svg')),
    [],
  );
  await page.getByText('Cuento', { exact: true }).click();
  await guest.playsWhole(page);
  assert.ok((await part(page, 'stage').boundingBox()).width > 800, 'it is laid out for its real width');
});

test('the whole application works inside a shadow root, in its host’s language', async (t) => {
  const page = await visit(
    t,
    `${SCRIPT}<div lang="en"><template shadowrootmode="open">${guest.APPLICATION}</template></div>`,
  );
  await guest.usesApplication(page);
  assert.equal(await page.locator('cuento-player').count(), 1);
  assert.equal(await part(playerOf(page), 'frame').getAttribute('lang'), 'en');
});
