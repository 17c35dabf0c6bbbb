// A class's room, through the real server.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { CLASS_LIMITS } from '../../src/online/class-protocol.ts';
import { folderWith } from '../support/command.js';
import { useCuentoServer } from '../support/cuento-server.js';
import {
  closeRound,
  DECISION,
  joinClass,
  keptAnswers,
  openClass,
  QUIZ,
  TYPED_QUIZ,
  vote,
} from './classes.js';
import { comesBack, refusalOf, serverFor } from './games.js';

const server = useCuentoServer();

const ask = (teacher, question) => teacher.send({ type: 'ask', question });
const codeOf = async (reply) => (await reply)?.code;
const whyClosed = (member) => member.until((_, link) => link.closedBy).then(() => member.closedBy.code);

const isOnDisk = ({ data }, text) =>
  readdirSync(data).some((name) => readFileSync(join(data, name)).includes(text));

test('only the teacher steers, and a pupil is sent nothing of the others or of the answer', async () => {
  const { teacher, pupils } = await openClass(server, ['Ana', 'Luis']);
  const [ana, luis] = pupils;
  await ask(teacher, TYPED_QUIZ);
  await vote(luis, 'Cuzco');
  await vote(ana, 'Quito');
  for (const message of [
    { type: 'ask', question: DECISION },
    { type: 'close', round: 1 },
    { type: 'move-on' },
    { type: 'lock', isLocked: true },
    { type: 'remove', pupil: 2 },
    { type: 'end' },
  ])
    assert.equal(await codeOf(ana.send(message)), 'not-the-teacher');
  assert.doesNotMatch(JSON.stringify(ana.views), /Lima|Luis|Cuzco|isRight/);

  await ana.send({ type: 'answer', round: 1, value: ' ciudad de LIMA. ' });
  await closeRound(teacher);
  const { round } = await ana.until(({ round }) => round.solution);
  assert.deepEqual(round.solution, { rightAnswers: ['Lima'], rightOptions: [], isRight: true });
  assert.equal(await codeOf(luis.send({ type: 'answer', round: 1, value: 'Lima' })), 'too-late');
  assert.equal(await codeOf(teacher.send({ type: 'reopen', round: 1 })), 'too-late');
  assert.deepEqual(keptAnswers(teacher), ['capital: Ana ✓ciudad de LIMA.', 'capital: Luis ✗Cuzco']);
});

test('a question that comes again counts as it first closed, and a vote that is reopened as it last did', async () => {
  const { teacher, pupils } = await openClass(server, ['Ana']);
  const [ana] = pupils;
  for (const [value, closes] of [
    [2, false],
    [0, true],
    [1, true],
  ]) {
    await ask(teacher, QUIZ);
    await ana.send({ type: 'answer', round: teacher.view.round.number, value });
    if (closes) await closeRound(teacher);
    await teacher.send({ type: 'move-on', chosen: value });
    assert.deepEqual(keptAnswers(teacher), [closes ? 'tabla: Ana ✗54' : 'tabla: Ana ✗63']);
  }

  await ask(teacher, DECISION);
  await vote(ana, 0);
  await closeRound(teacher);
  await teacher.send({ type: 'reopen', round: 4 });
  await ana.send({ type: 'answer', round: 4, value: 1 });
  await closeRound(teacher);
  await teacher.send({ type: 'move-on', finished: 'cuento' });
  assert.deepEqual(keptAnswers(teacher), ['tabla: Ana ✗54', '¿Adónde vamos?: Ana Al mar']);
  assert.deepEqual((await ana.until(({ marks }) => marks)).marks, { right: 0, asked: 1 });
});

test('a group that joins after a quiz has closed still has its first try', async () => {
  const { teacher, pupils } = await openClass(server, ['Ana', 'Eva']);
  await ask(teacher, QUIZ);
  await vote(pupils[0], 0);
  await closeRound(teacher);
  await teacher.send({ type: 'move-on' });
  pupils.push(await joinClass(server, teacher.code, 'Luis'));
  await ask(teacher, QUIZ);
  await Promise.all(pupils.map((pupil) => vote(pupil, 1)));
  await closeRound(teacher);
  assert.deepEqual(keptAnswers(teacher), ['tabla: Ana ✗54', 'tabla: Luis ✓56']);
});

test('namesakes are numbered, a removed pupil’s answers go too, and a lock keeps out only newcomers', async () => {
  const { teacher, pupils } = await openClass(server, ['Ana', ' aná ', 'Ana (2)', 'Tonto\u202e']);
  assert.deepEqual(
    pupils.map(({ view }) => view.name),
    ['Ana', 'aná (2)', 'Ana (2) (2)', 'Tonto'],
  );
  await ask(teacher, DECISION);
  await Promise.all([vote(pupils[0], 0), vote(pupils[3], 1)]);
  await closeRound(teacher);
  await teacher.send({ type: 'lock', isLocked: true });
  await teacher.send({ type: 'remove', pupil: 4 });
  assert.equal(await whyClosed(pupils[3]), 'not-a-member');
  assert.deepEqual(keptAnswers(teacher), ['¿Adónde vamos?: Ana Al bosque']);
  assert.equal(teacher.view.round.votes.length, 1);

  const { code } = teacher;
  assert.equal(await refusalOf(joinClass(server, code, 'Eva')), 'class-locked');
  assert.equal((await server.enter({ type: 'class', code, secret: pupils[0].secret })).view.round.vote, 0);
  await teacher.send({ type: 'lock', isLocked: false });
  assert.equal(await refusalOf(joinClass(server, code, 'Eva')), 'admitted');
  for (const name of ['', '\u200b', 'x'.repeat(CLASS_LIMITS.name + 1), 7])
    assert.equal(await refusalOf(joinClass(server, code, name)), 'bad-request');
});

test('a question at every limit is taken, and what is past one or fits no question is refused', async () => {
  const { teacher, pupils } = await openClass(server, ['Ana']);
  const texts = Array(CLASS_LIMITS.options).fill('語'.repeat(CLASS_LIMITS.answer));
  const quiz = { id: 'q', rightAnswers: texts, accepted: [...texts.keys()] };
  const largest = { ...QUIZ, text: '語'.repeat(CLASS_LIMITS.question), options: texts, quiz };
  assert.equal(await ask(teacher, largest), undefined);
  for (const change of [{ text: `${largest.text}.` }, { options: ['Sola'] }, { options: undefined }])
    assert.equal(await codeOf(ask(teacher, { ...DECISION, ...change })), 'bad-request');

  for (const [question, values] of [
    [DECISION, [2, -1, 0.5, 'Al mar', null]],
    [TYPED_QUIZ, [0, ' ', 'x'.repeat(CLASS_LIMITS.answer + 1)]],
  ]) {
    await ask(teacher, question);
    const round = teacher.view.round.number;
    for (const value of values)
      assert.equal(await codeOf(pupils[0].send({ type: 'answer', round, value })), 'bad-request');
    assert.deepEqual(teacher.view.round.votes, []);
  }
});

test('with the default limits, four full classes join from one address, and one more pupil does not fit', async () => {
  const names = Array.from({ length: CLASS_LIMITS.pupils }, (_, at) => `Alumno ${at}`);
  const classes = await Promise.all([1, 2, 3, 4].map(() => openClass(server, names)));
  assert.equal(await refusalOf(joinClass(server, classes[0].teacher.code, 'Eva')), 'room-full');
  for (const { pupils } of classes) for (const pupil of pupils) pupil.close();
});

test('an open vote outlasts a kill, and asking again from the same place keeps it', async (t) => {
  const own = await serverFor(t);
  const { teacher, pupils } = await openClass(own, ['Ana']);
  await ask(teacher, QUIZ);
  await vote(pupils[0], 1);
  await Promise.all([comesBack(teacher), comesBack(pupils[0]), own.restart()]);
  await ask(teacher, QUIZ);
  await closeRound(teacher);
  assert.deepEqual(keptAnswers(teacher), ['tabla: Ana ✓56']);
});

test('names and answers leave the disk when the teacher ends the class, and when it expires', async (t) => {
  const { teacher, pupils } = await openClass(server, ['Maximiliana']);
  await ask(teacher, TYPED_QUIZ);
  await vote(pupils[0], 'Arequipa');
  assert.ok(isOnDisk(server, 'Maximiliana') && isOnDisk(server, 'Arequipa'));
  await teacher.send({ type: 'end' });
  assert.equal(await whyClosed(pupils[0]), 'unknown-room');
  assert.ok(!isOnDisk(server, 'Maximiliana') && !isOnDisk(server, 'Arequipa'));

  const brief = await serverFor(t, { 'class.idle': '3s' });
  const [pupil] = (await openClass(brief, ['Maximiliana'])).pupils;
  assert.equal(pupil.view.idleSeconds, 3);
  assert.equal(await whyClosed(pupil), 'unknown-room');
  for (let tries = 0; isOnDisk(brief, 'Maximiliana'); await pause(100)) assert.ok(++tries < 600);
});

test('the pupils’ page is small, and is there with any site', async (t) => {
  const own = await serverFor(t, { site: folderWith(t, { 'index.html': 'Colegio' }) });
  const textAt = async (path) => (await fetch(own.url + path)).text();
  const page = await textAt('unirse');
  assert.match(page, /<cuento-pupil>/);
  for (const mistyped of ['Unirse', 'unirse/'])
    assert.equal((await fetch(own.url + mistyped)).url, `${own.url}unirse`);
  assert.equal(await textAt(''), 'Colegio');
  assert.ok(gzipSync(page + (await textAt('unirse.js'))).length < 60_000);
});
