// A packed course in a frame, under a stand-in for Moodle.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { answer, toEnd, toQuestion, useBrowser } from '../support/browser.js';
import { cuento, folderWith } from '../support/command.js';
import { defineMisfits } from '../support/misfits.js';
import { createMoodle } from '../support/moodle.js';
import { button } from '../support/reader.js';
import { useServer } from '../support/server.js';

const server = useServer();
const openPage = useBrowser();

const QUIZ = `[aula]
{¿Empezamos?: Sí=examen; No=recreo}
[examen]
@elegir ¿Cuál es un mamífero?
@opcion El tiburón
@opcion La ballena [correcta]
@finelegir
@preguntar ¿Capital de Perú? [correcta: Lima]
@final Listo
[recreo]
@final Otro día`;

async function enter(t, guion, stored = {}) {
  const folder = folderWith(t, { 'guion.txt': guion });
  assert.equal((await cuento(folder, 'pack guion.txt --as scorm --out curso.zip')).status, 0);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(folder, 'curso.zip')))))
    server.route(`/curso/${path}`, bytes);
  const page = await openPage(t, { reducedMotion: 'reduce', viewport: { width: 375, height: 553 } });
  await page.addInitScript(defineMisfits);
  await page.goto(
    server.page(`<script>window.API = (${createMoodle})(${JSON.stringify(stored)})</script>
      <iframe src="/curso/index.html" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`),
  );
  const frame = page.frames()[1];
  await toQuestion(frame);
  const record = () =>
    page.evaluate(() => ({ ...window.API.stored, grade: window.API.grade(), refused: window.API.refused }));
  return { page, frame, record };
}

test('answers given while the server is down are said to be unsaved, and arrive when it is back', async (t) => {
  const { page, frame, record } = await enter(t, QUIZ);
  await answer(frame, 0);
  await page.evaluate(() => (window.API.isDown = true));
  await toEnd(frame, [1, 'Quito']);
  await frame.getByRole('alert').getByText('No se pudo guardar en el aula virtual').waitFor();
  await button(frame, 'Leer otra vez').waitFor();
  assert.equal(await button(frame, 'Entregar').count(), 0);

  await page.evaluate(() => (window.API.isDown = false));
  await frame.getByRole('alert').getByText('Ya se guardó').waitFor();
  const stored = await record();
  const interaction = (at) =>
    ['type', 'student_response', 'correct_responses.0.pattern', 'result'].map(
      (name) => stored[`cmi.interactions.${at}.${name}`],
    );
  assert.deepEqual([stored.grade, stored['cmi.core.lesson_status'], stored.refused], [50, 'passed', []]);
  assert.deepEqual([0, 1].map(interaction), [
    ['choice', 'b', 'b', 'correct'],
    ['fill-in', 'Quito', 'Lima', 'wrong'],
  ]);
});

test('a pupil who passed is told that a review records nothing', async (t) => {
  const before = { 'cmi.core.lesson_status': 'passed', 'cmi.core.score.raw': '50' };
  const { frame, record } = await enter(t, QUIZ, before);
  await frame.getByText('Estás repasando').waitFor();
  await toEnd(frame, [0, 1, 'Lima']);
  await button(frame, 'Leer otra vez').waitFor();
  assert.deepEqual(await frame.locator('cuento-player').evaluate((player) => window.misfits(player)), []);
  const after = await record();
  delete after['cmi.core.session_time'];
  assert.deepEqual(after, { ...before, grade: 50, refused: [] });
});

test('a story with no score is graded 100, and a quiz whose questions were skipped is not', async (t) => {
  for (const [guion, grade] of [
    [QUIZ.replace(/ \[correcta\]|@preguntar.*/g, ''), 100],
    [QUIZ, 0],
  ]) {
    const { frame, record } = await enter(t, guion);
    await toEnd(frame, [1]);
    const stored = await record();
    assert.deepEqual([stored.grade, stored['cmi.core.lesson_status']], [grade, 'completed']);
  }
});
