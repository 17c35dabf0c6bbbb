import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { Scorm12API } from 'scorm-again/scorm12';
import { resume } from '../../src/guion.ts';
import { Lesson } from '../../src/scorm/lesson.ts';
import { fromSuspendData, toSuspendData } from '../../src/scorm/suspend-data.ts';
import { timespan } from '../../src/scorm/timespan.ts';
import { watchLesson } from '../../src/scorm/watch-lesson.ts';
import { createMoodle } from '../support/moodle.js';
import { play } from '../support/play.js';

const dataOf = (save) => toSuspendData(save).data;
const noise = (n) => createHash('sha256').update(`${n}`).digest('hex');
const { reading: short } = await play('[a, a.png]\nHola\n{¿?: Ir=a}', [1]);

/** A lesson against scorm-again, which must take every value that it is given. */
function sitting(cmi = {}) {
  const lms = new Scorm12API({ logLevel: 5 });
  lms.loadFromJSON({ cmi });
  lms.LMSInitialize('');
  const set = lms.LMSSetValue.bind(lms);
  lms.LMSSetValue = (name, value) => assert.equal(set(name, value), 'true', `${name} = ${value}`);
  return { lesson: new Lesson(lms), record: () => JSON.parse(JSON.stringify(lms.cmi)) };
}

test('a long reading keeps its newest checkpoints within 4,096 characters', async () => {
  const scenes = Array.from(
    { length: 150 },
    (_, n) => `[s${n}, a.png]\n{¿${noise(n)}?: Ir=s${(n + 1) % 150}}`,
  );
  const { story, reading } = await play(scenes.join('\n'), Array(140).fill(1));
  const data = dataOf(reading.save());
  assert.ok(data.length <= 4096 && data.length > 3900);
  assert.deepEqual(resume(story, fromSuspendData(data)).reading.step, reading.step);
});

test('a scene with too many answers resumes at the last one that fits', async () => {
  const questions = Array.from({ length: 150 }, (_, n) => `@elegir ${noise(n)}\n@opcion Sí\n@finelegir`);
  const { story, reading } = await play(`[a, a.png]\n${questions.join('\n')}`, Array(140).fill(1));
  const saved = fromSuspendData(dataOf(reading.save()));
  const { length } = saved.checkpoints[0].answers;
  assert.ok(length > 50);
  assert.equal(resume(story, saved).reading.step.question, noise(length));
});

test('damaged data is no save, and pluses that became spaces are mended', () => {
  for (const data of ['', 'hola', '1:', '1:AAAA', dataOf(short.save()).slice(0, -9)]) {
    assert.equal(fromSuspendData(data), undefined);
  }
  const save = { ...short.save(), reached: [[1, 2, 3, 4].map(noise).join(), 1] };
  assert.match(dataOf(save), /\+/);
  assert.deepEqual(fromSuspendData(dataOf(save).replaceAll('+', ' ')), save);
});

test('what a newer release kept is never overwritten', () => {
  for (const suspend_data of ['2:whatever', dataOf({ ...short.save(), version: 2 })]) {
    const { lesson, record } = sitting({ suspend_data });
    lesson.keep(short.save());
    lesson.complete();
    assert.deepEqual([record().suspend_data, record().core.lesson_status], [suspend_data, 'completed']);
  }
});

test('a score is a percentage, and reading again never lowers a result', () => {
  const { lesson, record } = sitting();
  const after = (raw, max, passed) => {
    lesson.complete({ raw, max, passed });
    return `${record().core.lesson_status} ${record().core.score.raw}`;
  };
  assert.equal(record().core.lesson_status, 'incomplete');
  assert.equal(after(-2, 10, false), 'failed 0');
  assert.equal(after(2, 3, true), 'passed 66.67');
  assert.equal(after(1, 3, false), 'passed 66.67');
  assert.equal(after(900, 300, true), 'passed 100');
  assert.equal(sitting({ core: { lesson_status: 'passed' } }).record().core.lesson_status, 'passed');
});

test('a review leaves the record alone', () => {
  const { lesson, record } = sitting({ core: { lesson_mode: 'review', lesson_status: 'failed' } });
  lesson.keep(short.save());
  lesson.complete({ raw: 1, max: 1, passed: true });
  assert.deepEqual([record().suspend_data, record().core.lesson_status], ['', 'failed']);
});

test('time is written as SCORM 1.2 wants it', () => {
  assert.deepEqual([0, 59_999, 3_723_450].map(timespan), ['0000:00:00.00', '0000:01:00.00', '0001:02:03.45']);
});

const WHALE = {
  ...{
    id: 'x1',
    question: '¿Cuál es un mamífero?',
    answer: 'El tiburón',
    options: ['El tiburón', 'La ballena'],
  },
  ...{ isRight: false, rightAnswers: ['La ballena'], isFirstTry: true, seconds: 61.5 },
};

test('each first try at a scored question is an interaction, after those of earlier sittings', () => {
  const { lesson, record } = sitting({ interactions: { 0: { id: 'antes' } } });
  lesson.answer(WHALE);
  lesson.answer({ ...WHALE, isFirstTry: false });
  lesson.answer({ question: '¿Ya?', answer: 'Sí', isFirstTry: true });
  lesson.answer({ ...WHALE, answer: 'No', options: ['Yes', 'No'], rightAnswers: ['sí'] });
  const { 1: first, 2: second, 3: none } = record().interactions;
  assert.deepEqual(
    [first.id, first.type, first.student_response, first.correct_responses[0].pattern, first.result],
    ['cual-es-un-mamifero_a-el-tiburon_b-la-ballena_x1', 'choice', 'a', 'b', 'wrong'],
  );
  assert.match(first.latency, /^0+:01:01\.50?$/);
  assert.deepEqual([second.correct_responses[0].pattern, none], ['a', undefined]);
});

test('any answer is within the vocabulary and the lengths of scorm-again and of Moodle', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a Ñ7,\n"🐋語'), maxLength: 400, size: 'max' });
  const lists = fc.array(text, { minLength: 1, maxLength: 30, size: 'max' });
  const property = fc.property(text, lists, fc.boolean(), fc.nat(), (question, texts, isTyped, seconds) => {
    const answered = {
      ...WHALE,
      question,
      seconds,
      answer: texts.at(-1),
      rightAnswers: texts.slice(0, 2),
      options: isTyped ? undefined : texts,
    };
    const { lesson, record } = sitting();
    lesson.answer(answered);
    assert.equal(record().interactions[0].result, 'wrong');
    const moodle = createMoodle();
    const other = new Lesson(moodle);
    other.answer(answered);
    other.commit();
    assert.deepEqual([moodle.refused, other.hasFailed], [[], false]);
  });
  fc.assert(property, { seed: 12, numRuns: 60 });
});

test('whichever commits fail, Moodle ends with the record that it would have had', () => {
  function recordAfter(outages) {
    const moodle = createMoodle();
    const commit = moodle.LMSCommit;
    moodle.LMSCommit = () => ((moodle.isDown = !!outages.shift()), commit());
    const lesson = new Lesson(moodle, true);
    for (const id of ['a', 'b']) {
      lesson.answer({ ...WHALE, id });
      lesson.keep(short.save());
      lesson.commit();
    }
    lesson.complete({ raw: 1, max: 2, passed: false });
    while (lesson.hasFailed) lesson.commit();
    assert.deepEqual(moodle.refused, []);
    return Object.fromEntries(Object.entries(moodle.stored).filter(([name]) => !name.endsWith('time')));
  }
  const expected = recordAfter([]);
  assert.equal(expected['cmi.core.score.raw'], '50');
  const property = fc.property(fc.array(fc.boolean(), { maxLength: 12 }), (outages) =>
    assert.deepEqual(recordAfter([...outages]), expected),
  );
  fc.assert(property, { seed: 12 });
});

test('a long quiz keeps every first try, and says when its place does not fit', async () => {
  const question = (n) => `@elegir ${noise(n)}\n@opcion ${noise(-n)} [correcta]\n@opcion No\n@finelegir`;
  for (const [between, isPlaceLost] of [
    [(n) => `@ir s${n}\n[s${n}]`, false],
    [() => '', true],
  ]) {
    const guion = `[a, a.png]\n${Array.from({ length: 201 }, (_, n) => `${question(n)}\n${between(n)}`).join('\n')}`;
    const { story, reading } = await play(
      guion,
      Array.from({ length: 200 }, (_, n) => 1 + (n % 2)),
    );
    const { lesson, record } = sitting();
    lesson.keep(reading.save());
    const { firstTries, step } = resume(story, fromSuspendData(record().suspend_data)).reading;
    assert.deepEqual(
      [
        lesson.isPlaceLost,
        step.question !== noise(200),
        firstTries.length,
        firstTries.filter(({ isRight }) => isRight).length,
      ],
      [isPlaceLost, isPlaceLost, 200, 100],
    );
    const told = [];
    watchLesson(lesson, (notice) => told.push(notice));
    assert.deepEqual(told, [isPlaceLost ? 'too-long' : undefined]);
  }
});
