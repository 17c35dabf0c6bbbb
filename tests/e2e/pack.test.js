import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { answer, toQuestion, useBrowser } from '../support/browser.js';
import { cuento, folderWith } from '../support/command.js';

const openPage = useBrowser();

const QUIZ = `@titulo Tablas <&> "7"
@variable puntos = 0
@puntaje puntos, de 2, aprueba 2
[uno, aula.png]
@elegir ¿7 por 8?
@opcion 56
  @poner puntos = puntos + 1
@opcion 54
@finelegir
@ir dos
[dos]
@elegir ¿7 por 7?
@opcion 49
  @poner puntos = puntos + 1
@opcion 47
@finelegir`;

async function courseOf(context, guion) {
  const folder = folderWith(context, { 'guion.txt': guion });
  assert.equal((await cuento(folder, 'pack guion.txt --as scorm --out curso.zip')).status, 0);
  return unzipSync(readFileSync(join(folder, 'curso.zip')));
}

/** An LMS on loopback: scorm-again in the top window, and the course in a frame. */
async function openLms(context, course) {
  const files = new Map(Object.entries(course));
  files.set(
    'lms.js',
    readFileSync(new URL('../../node_modules/scorm-again/dist/scorm12.js', import.meta.url)),
  );
  files.set(
    'lms.html',
    '<!doctype html><script src="lms.js"></script><iframe width="900" height="700"></iframe>',
  );
  const server = createServer(({ url }, response) => {
    response.setHeader(
      'content-type',
      url.endsWith('.js') ? 'text/javascript; charset=iso-8859-1' : 'text/html',
    );
    response.end(files.get(url.slice(1)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  const page = await openPage(context);

  return {
    async enter(button, cmi = {}) {
      await page.goto(`http://127.0.0.1:${server.address().port}/lms.html`);
      await page.evaluate((cmi) => {
        const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
        api.loadFromJSON({ cmi });
        const set = api.LMSSetValue.bind(api);
        window.refused = [];
        api.LMSSetValue = (...pair) => set(...pair) === 'true' || window.refused.push(pair);
        document.querySelector('iframe').src = 'index.html';
      }, cmi);
      await page.frameLocator('iframe').getByRole('button', { name: button, exact: true }).click();
      await toQuestion(page.frames()[1]);
      return page.frames()[1];
    },
    async leave() {
      await page.locator('iframe').evaluate((frame) => (frame.src = 'about:blank'));
      await page.waitForFunction(() => window.API.isTerminated());
      assert.deepEqual(await page.evaluate(() => window.refused), []);
      return page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)));
    },
  };
}

test('the HTML file plays from disk, offline, with its pictures', async (t) => {
  const folder = folderWith(t);
  await cuento(folder, 'new ñandú');
  await cuento(folder, 'pack ñandú --as html --out cuento.html');
  const page = await openPage(t, { offline: true });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => faults.push(request.url()));
  await page.goto(pathToFileURL(join(folder, 'cuento.html')).href);
  await page.getByRole('button', { name: 'Empezar' }).click();
  await toQuestion(page);
  const pictures = page.locator('img[part~=actor], img[part~=background]');
  const sources = await pictures.evaluateAll((all) =>
    Promise.all(all.map((img) => img.decode().then(() => img.src))),
  );
  assert.equal(new Set(sources.filter((src) => src.startsWith('blob:'))).size, 3);
  await answer(page, 0);
  await page.getByText('El tesoro', { exact: true }).first().waitFor();
  assert.deepEqual([await page.title(), faults], ['Ñandú', []]);
});

test('a quiz is left halfway, resumed and passed', async (t) => {
  const lms = await openLms(t, await courseOf(t, QUIZ));
  await answer(await lms.enter('Empezar'), 0);
  const { core, suspend_data } = await lms.leave();
  assert.deepEqual([core.lesson_status, core.exit], ['incomplete', 'suspend']);
  assert.notEqual(core.session_time, '00:00:00');

  const frame = await lms.enter('Continuar', {
    suspend_data,
    core: { lesson_status: 'incomplete', entry: 'resume' },
  });
  await frame.getByRole('button', { name: '49' }).waitFor();
  await answer(frame, 0);
  assert.deepEqual(await frame.evaluate(() => Object.keys(localStorage)), []);
  const done = await lms.leave();
  assert.deepEqual(
    [done.core.lesson_status, done.core.score.raw, done.core.exit, done.suspend_data],
    ['passed', '100', '', ''],
  );
});

for (const [status, raw, guion, answers] of [
  ['failed', '50', QUIZ, [0, 1]],
  ['completed', '100', '[a, a.png]\nHola\n{¿Ya?: Sí=b}\n[b]', [0]],
]) {
  test(`an LMS hears "${status}"`, async (t) => {
    const lms = await openLms(t, await courseOf(t, guion));
    const frame = await lms.enter('Empezar');
    for (const index of answers) await answer(frame, index);
    const { core } = await lms.leave();
    assert.deepEqual([core.lesson_status, core.score.raw], [status, raw]);
  });
}

test('the manifest keeps the rules of SCORM 1.2', async (t) => {
  const course = await courseOf(t, `@id 1 ñ "x"\n${QUIZ.replace('"7"', '"7" '.repeat(60))}`);
  const page = await openPage(t);
  const elements = await page.evaluate((xml) => {
    const all = new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('*');
    return [...all].map((element) => ({
      ...Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      tag: element.localName,
      space: element.namespaceURI,
      text: element.textContent,
      kind: element.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
    }));
  }, strFromU8(course['imsmanifest.xml']));
  const the = (name) => elements.find(({ tag }) => tag === name);

  assert.equal(
    elements.map(({ tag }) => tag).join(' '),
    'manifest metadata schema schemaversion organizations organization title item title resources resource file file file',
  );
  assert.ok(elements.every(({ space }) => space === 'http://www.imsproject.org/xsd/imscp_rootv1p1p2'));
  assert.deepEqual([the('schema').text, the('schemaversion').text], ['ADL SCORM', '1.2']);
  const ids = elements.flatMap(({ identifier }) => identifier ?? []);
  assert.equal(new Set(ids.filter((id) => /^[a-z_][\w.-]*$/i.test(id))).size, 4);
  assert.equal(the('organizations').default, the('organization').identifier);
  assert.equal(the('item').identifierref, the('resource').identifier);
  assert.deepEqual([the('resource').type, the('resource').kind], ['webcontent', 'sco']);
  assert.ok(elements.every(({ href }) => !href || href in course));
  assert.ok(the('title').text.startsWith('Tablas <&> "7"') && the('title').text.length <= 200);
});
