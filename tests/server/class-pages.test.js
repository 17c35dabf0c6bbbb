// Reading in class, with real pages and the real server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { qrCodeOf } from '../../src/sharing/qr-code.ts';
import { playerOf, toEnd, toQuestion, untilStatus, useBrowser } from '../support/browser.js';
import { everyStep } from '../support/every-step.js';
import {
  accessibilityFaults,
  button,
  joinAs,
  optionOf,
  PHONE,
  PROJECTOR,
  readInClass,
  sees,
  startSchool,
} from './class-pages.js';
import { joinClass, vote } from './classes.js';
import { serverFor } from './games.js';

const openPage = useBrowser();

const STORY = `@titulo El paseo
[cruce]
Luna: Hay dos caminos.
{¿Adónde vamos?: Al bosque=bosque; Al mar=mar}
[bosque]
@final Entre los árboles
[mar]
Luna: ¡Qué olas!
{¿Qué hacemos?: Nadar=agua; Pescar=muelle; Dormir=siesta}
[agua]
@final Un chapuzón
[muelle]
@final Un pez enorme
[siesta]
@final Una siesta`;

const QUIZ = `@titulo Repaso
[aula]
Maestra: ¡A repasar!
@elegir ¿Cuánto es 7 por 8?
@opcion 54
@opcion 56 [correcta]
@opcion 63
@finelegir
Maestra: Ahora, geografía.
@preguntar ¿Cuál es la capital de Perú? [correcta: Lima; Ciudad de Lima]
@si correcta
  @final Bien
@finsi
@final Casi`;

const ROUTES = { '/paseo.txt': STORY, '/repaso.txt': QUIZ };

async function visit(t, url, options) {
  const page = await openPage(t, options);
  await page.goto(url);
  return page;
}

/** A teacher at the first question of a story, in a class of pupils without pages. */
async function begin(t, guion, names, script = 'cuento.js') {
  const { site, server } = await startSchool(t, { '/guion.txt': guion });
  const url = site.page(
    `<script src="/dist/${script}"></script><cuento-player src="/guion.txt" server="${server.url}"></cuento-player>`,
  );
  const teacher = await visit(t, url, PROJECTOR);
  const code = await readInClass(teacher);
  const pupils = [];
  for (const name of names) pupils.push(await joinClass(server, code, name));
  await button(teacher, '¡A leer!').click();
  await toQuestion(teacher);
  return { server, teacher, code, pupils };
}

async function downloadCsv(teacher, title) {
  const download = teacher.waitForEvent('download');
  await button(teacher.locator('section', { hasText: title }), 'Descargar CSV').click();
  return readFileSync(await (await download).path(), 'utf8');
}

const csvOf = (...rows) => `\uFEFF${rows.join('\r\n')}\r\n`;

test('a teacher and five pupils read a story and a quiz to the end, through reloads, and the CSV is right', async (t) => {
  const { site, server } = await startSchool(t, ROUTES);
  const url = site.page(`<script src="/dist/cuento.js"></script>
    <cuento-library server="${server.url}" history><a href="/paseo.txt">A</a><a href="/repaso.txt">B</a></cuento-library>`);
  const teacher = await visit(t, url, PROJECTOR);
  await teacher.getByText('El paseo').click();
  const code = await readInClass(teacher);
  const invitation = `${server.url}unirse#${code}`;
  assert.equal(await teacher.locator('.qr path').getAttribute('d'), qrCodeOf(invitation).path);
  await sees(teacher, 'tras 24 horas sin usarla');

  const pupils = [];
  const downloads = new Set();
  for (const name of ['Ana', 'Luis', 'Ana', 'Íker', '=Eva']) {
    const pupil = await openPage(t, PHONE);
    pupil.on('request', (request) => downloads.add(new URL(request.url()).pathname));
    const scans = pupils.push(pupil) % 2;
    await pupil.goto(scans ? invitation : `${server.url}unirse`);
    await joinAs(pupil, name, !scans && code.toLowerCase());
    await sees(pupil, `¡Hola, ${name}`);
  }
  const [ana, luis, otherAna] = pupils;
  const tap = (...options) => Promise.all(options.map((text, at) => text && button(pupils[at], text).tap()));
  await sees(teacher, 'En la clase: 5');
  await button(teacher, '¡A leer!').click();

  // A majority, with a change of mind, and a reload of a pupil and of the teacher.
  await toQuestion(teacher);
  await tap('Al bosque', 'Al mar', 'Al bosque', 'Al bosque');
  await sees(teacher, 'Votos: 4 de 5');
  await luis.reload();
  await luis.getByRole('button', { name: 'Al mar', pressed: true }).waitFor();
  await teacher.reload();
  await button(teacher, 'Continuar').click();
  await sees(teacher, 'Votos: 4 de 5');
  await tap('Al mar', '', '', '', 'Al mar');
  await optionOf(teacher, /Al mar\s*Votos\s*3/).waitFor();
  await button(teacher, 'Cerrar la votación').click();
  await sees(otherAna, 'La clase eligió:');
  await sees(otherAna, 'Al mar');

  // A tie, which only the teacher can break, and only between the tied.
  await toQuestion(teacher);
  await tap('Nadar', 'Pescar', 'Nadar', 'Pescar', 'Dormir');
  await sees(teacher, 'Votos: 5 de 5');
  await button(teacher, 'Cerrar la votación').click();
  await sees(teacher, 'Empate: elige tú');
  await optionOf(teacher, 'Pescar').click({ trial: true });
  await optionOf(teacher, 'Dormir').click({ force: true });
  await optionOf(teacher, 'Pescar').click();
  await sees(teacher, 'Un pez enorme');
  await sees(ana, '¡Fin!');

  // The same class goes on to the quiz.
  await button(teacher, 'Volver a la biblioteca').click();
  await teacher.getByText('Repaso').click();
  await button(teacher, `Estudiantes: 5 Código de la clase: ${code}`).waitFor();
  await toQuestion(teacher);
  await tap('56', '54', '56', '56');
  await sees(teacher, 'Respuestas: 4 de 5');
  assert.equal(await teacher.locator('.ballot :is(.count, .tick, .is-right)').count(), 0);
  await button(teacher, 'Ver la respuesta').click();
  await sees(teacher, 'Aciertos: 3 de 4');
  assert.match(await teacher.locator('.ballot .is-right').textContent(), /56/);
  await sees(ana, '¡Acertaste!');
  await luis.reload();
  await sees(luis, 'Esta vez no.');
  assert.equal(await luis.locator('.is-right').innerText(), '56');
  await button(teacher, 'Seguir').click();

  await toQuestion(teacher);
  for (const [at, typed] of ['lima', 'Ciudad de Lima', 'Cuzco; creo', '¡LIMA!', 'Quito'].entries()) {
    await pupils[at].getByLabel('Tu respuesta').fill(typed);
    await button(pupils[at], 'Enviar').tap();
  }
  await sees(teacher, 'Respuestas: 5 de 5');
  await button(teacher, 'Ver la respuesta').click();
  await sees(teacher, 'Aciertos: 3 de 5');
  assert.equal(await teacher.getByText('Quito').count(), 0);
  await button(teacher, 'Seguir').click();
  await sees(teacher, 'Fin: Bien');
  await sees(luis, 'Acertaste 1 de 2.');
  assert.equal(await button(teacher, 'Entregar').count(), 0);

  await button(teacher, 'Ver respuestas').click();
  assert.equal(
    await downloadCsv(teacher, 'Repaso'),
    csvOf(
      'Nombre;Aciertos;Preguntas;Porcentaje;1. ¿Cuánto es 7 por 8?;2. ¿Cuál es la capital de Perú?',
      `"'=Eva";0;2;0;;✗ Quito`,
      'Ana;2;2;100;✓ 56;✓ lima',
      'Ana (2);1;2;50;✓ 56;"✗ Cuzco; creo"',
      'Íker;2;2;100;✓ 56;✓ ¡LIMA!',
      'Luis;1;2;50;✗ 54;✓ Ciudad de Lima',
    ),
  );
  assert.equal(
    await downloadCsv(teacher, 'El paseo'),
    csvOf(
      'Nombre;Aciertos;Preguntas;Porcentaje;1. ¿Adónde vamos?;2. ¿Qué hacemos?',
      `"'=Eva";0;0;;Al mar;Dormir`,
      'Ana;0;0;;Al mar;Nadar',
      'Ana (2);0;0;;Al bosque;Nadar',
      'Íker;0;0;;Al bosque;Pescar',
      'Luis;0;0;;Al mar;Pescar',
    ),
  );
  assert.deepEqual([...downloads].sort(), [`/cuento/v1/rooms/${code}`, '/unirse', '/unirse.js']);
  assert.deepEqual(
    pupils.flatMap(({ errors }) => errors),
    [],
  );
});

test('in the server’s demo the teacher removes a name, locks the class and ends it, and all is accessible', async (t) => {
  const server = await serverFor(t, { url: 'http://192.0.2.1:2567' });
  const teacher = await visit(t, server.url, PROJECTOR);
  await teacher.getByText('El faro dormido').click();
  const code = await readInClass(teacher);
  // On a pupil's phone, 127.0.0.1 is the phone.
  await sees(teacher, '192.0.2.1:2567/unirse');

  const pupil = await visit(t, `${server.url}unirse`, PHONE);
  for (const [name, typed, problem] of [
    [' ', code, 'Escribe tu nombre.'],
    ['Ana', 'BCD', 'El código tiene 6'],
    ['Ana', 'AAAAAA', 'No hay ninguna clase'],
  ]) {
    await joinAs(pupil, name, typed);
    await sees(pupil, problem);
  }
  assert.deepEqual(await accessibilityFaults(pupil), []);
  await joinAs(pupil, '<b>Tonto', code);
  await button(teacher, 'Quitar a <b>Tonto').click();
  await button(teacher, 'Quitar').click();
  await sees(pupil, 'Ya no estás en esa clase.');
  await button(teacher, 'Cerrar la entrada').click();
  await sees(teacher, 'La entrada está cerrada');
  await joinAs(pupil, 'Ana');
  await sees(pupil, 'La entrada está cerrada.');
  await button(teacher, 'Abrir la entrada').click();
  await sees(teacher, 'Escanea el QR');
  await joinAs(pupil, 'Ana');

  // A tablet is shared, and each child gets their own place back.
  await button(pupil, 'No soy Ana').tap();
  await joinAs(pupil, 'Luis');
  await button(pupil, 'No soy Luis').tap();
  await joinAs(pupil, 'ana');
  await sees(pupil, '¡Hola, Ana!');
  await sees(teacher, 'En la clase: 2');
  assert.deepEqual(await accessibilityFaults(teacher), []);

  await button(teacher, '¡A leer!').click();
  await toQuestion(teacher);
  await pupil.locator('.options button').first().tap();
  await sees(teacher, 'Votos: 1 de 2');
  await button(teacher, 'Cerrar la votación').click({ trial: true });
  assert.deepEqual([await accessibilityFaults(teacher), await accessibilityFaults(pupil)], [[], []]);

  await teacher.locator('.class-badge').click();
  await button(teacher, 'Terminar la clase').click();
  await button(teacher, 'Terminar').click();
  await sees(pupil, 'La clase terminó.');
  assert.deepEqual(server.query('SELECT code FROM rooms'), []);
  await toEnd(teacher);
});

test('while the server is away the story is a plain one, and the class comes back with it', async (t) => {
  const { server, teacher, code } = await begin(t, STORY, [], 'cuento-all.js');
  const pupil = await visit(t, `${server.url}unirse#${code}`, PHONE);
  await joinAs(pupil, 'Ana');
  await button(pupil, 'Al bosque').tap();
  await sees(teacher, 'Votos: 1 de 1');

  await server.kill();
  await sees(teacher, 'Sin conexión');
  await teacher.reload();
  await button(teacher, 'Continuar').click();
  await button(teacher, 'Al mar').click();
  await toQuestion(teacher);
  await server.start();
  await sees(teacher, 'Votos: 0 de 1');

  // What a pupil taps meanwhile is sent when it can be.
  await button(pupil, 'Dormir').waitFor();
  await server.kill();
  await sees(pupil, 'Sin conexión');
  await button(pupil, 'Dormir').tap();
  await server.start();
  await sees(teacher, 'Votos: 1 de 1');
  await button(teacher, 'Cerrar la votación').click();
  await sees(teacher, 'Una siesta');

  // The table is in the teacher's page too.
  await server.kill();
  await button(teacher, 'Ver respuestas').click();
  assert.match(await downloadCsv(teacher, 'El paseo'), /Ana;0;0;;Al bosque;Dormir/);

  // It never comes back, and the teacher is not left waiting.
  await teacher.reload();
  await teacher.locator('.class-badge').click();
  await sees(teacher, 'No hay conexión con el servidor.');
  await button(teacher, 'Salir de la clase').click();
  await teacher.locator('.class-badge').waitFor({ state: 'detached' });
});

test('with no votes the teacher chooses or asks again, and going back is a new vote', async (t) => {
  const { teacher, pupils } = await begin(t, STORY, ['Ana']);
  await button(teacher, 'Cerrar la votación').dblclick();
  await sees(teacher, 'Sin votos: elige tú');
  await button(teacher, 'Votar otra vez').click();
  await button(teacher, 'Cerrar la votación').click();
  await optionOf(teacher, 'Al mar').click();
  await toQuestion(teacher);
  await pupils[0].until(({ round }) => round?.text === '¿Qué hacemos?');
  await vote(pupils[0], 0);

  await playerOf(teacher).evaluate((player) => player.back());
  await toQuestion(teacher);
  await pupils[0].until(({ round }) => round?.text === '¿Adónde vamos?');
  await vote(pupils[0], 0);
  await button(teacher, 'Cerrar la votación').click();
  await sees(teacher, 'Entre los árboles');
});

test('pupils keep an outcome in sight, until the teacher leaves the story for another', async (t) => {
  const { teacher, pupils } = await begin(t, `[a]\n{¿Vamos?: Sí=b; No=b}\n[b]\nLuna: Vamos.\nLuna: Ya.`, [
    'Ana',
  ]);
  await vote(pupils[0], 0);
  await button(teacher, 'Cerrar la votación').click();
  await pupils[0].until(({ round }) => round?.chosen === 0);
  await playerOf(teacher).evaluate((player) => player.setAttribute('src', '/cuentos/faro/guion.txt'));
  await button(teacher, 'Empezar').click();
  await pupils[0].until(({ round }) => !round);
});

test('a name, a battle and a place are the teacher’s, as is a typed quiz that nobody answers', async (t) => {
  const guion = `@variable nombre = "Luna"
[aula]
@preguntar nombre, ¿Cómo te llamas?
@preguntar ¿Cuánto es 2 más 2? [correcta: 4]
Hola, $nombre.`;
  const { teacher, pupils } = await begin(t, guion, ['Ana']);
  const [ana] = pupils;
  const type = async (text) => {
    await teacher.locator('.typed input').fill(text);
    await teacher.keyboard.press('Enter');
  };
  await type('Sol');
  await button(teacher, 'Ver la respuesta').click();
  await sees(teacher, 'Sin votos');
  assert.equal((await ana.until(({ round }) => round?.state === 'closed')).round.solution, undefined);
  await type('4');
  await sees(teacher, 'Hola, Sol.');

  for (const [name, kind] of [
    ['volcan', 'battle'],
    ['aldea', 'explore'],
  ]) {
    const { save } = (await everyStep(name, 0)).steps.find(({ step }) => step.type === kind && step.options);
    await playerOf(teacher).evaluate(
      (player, src) => player.setAttribute('src', src),
      `/cuentos/${name}/guion.txt`,
    );
    await untilStatus(teacher, 'ready');
    await playerOf(teacher).evaluate((player, save) => player.restore(save), save);
    await teacher.locator(`.asks-${kind} button`).first().waitFor();
    assert.equal(await teacher.locator('.ballot-foot').count(), 0);
    await teacher.locator('.class-badge').waitFor();
  }
  assert.deepEqual(
    [...new Set(ana.views.flatMap(({ round }) => round?.text ?? []))],
    ['¿Cuánto es 2 más 2?'],
  );
});

test('a second tab takes up the teacher’s class, and the first may take the question back', async (t) => {
  const { teacher, code, pupils } = await begin(t, STORY, ['Ana']);
  const other = await teacher.context().newPage();
  await other.goto(teacher.url());
  assert.equal(await readInClass(other), code);
  await button(other, '¡A leer!').click();
  await toQuestion(other);
  await playerOf(other).evaluate((player) => player.choose(1));
  await toQuestion(other);
  await pupils[0].until(({ round }) => round?.text === '¿Qué hacemos?');

  await button(teacher, 'Preguntar a la clase').click();
  await pupils[0].until(({ round }) => round?.text === '¿Adónde vamos?');
  await button(other, 'Preguntar a la clase').waitFor();
});

test('without `server` nothing is offered; with one that is away, the teacher is told, in their language', async (t) => {
  const { site, server } = await startSchool(t, ROUTES);
  await server.kill();
  const player = (attributes) => `<cuento-player src="/paseo.txt" ${attributes}></cuento-player>`;
  const url = site.page(
    `<script src="/dist/cuento.js"></script>${player('')}${player(`lang="en" server="${server.url}"`)}`,
  );
  const teacher = await visit(t, url, PROJECTOR);
  await button(teacher, 'Read in class').click();
  await sees(teacher, 'The server could not be reached.');
  assert.equal(await button(teacher, 'Leer en clase').count(), 0);

  await server.start();
  const code = await readInClass(teacher, 'Try again');
  const pupil = await visit(t, `${server.url}unirse#${code}`, PHONE);
  await joinAs(pupil, 'Ana');
  await sees(pupil, 'Hello, Ana!');
});
