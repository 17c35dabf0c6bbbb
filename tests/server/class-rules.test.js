// The rules of a class's room, with no server, under any order of anybody's messages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { classRoom } from '../../server/src/class/room.ts';
import { Refusal } from '../../server/src/refusal.ts';
import { tableOf } from '../../src/elements/player/class/answer-table.ts';
import { tally, winnerOf } from '../../src/elements/player/class/tally.ts';
import { DECISION, QUIZ, TYPED_QUIZ } from './classes.js';

const room = classRoom({ settings: { 'class.idle': 60 } });
const CONTEXT = { code: 'BBBBBB', connected: new Set() };
const PUPILS = ['a', 'b', 'c'];

const pupil = fc.constantFrom(...PUPILS);
const steering = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ type: fc.constant('ask'), question: fc.constantFrom(DECISION, QUIZ, TYPED_QUIZ) }),
  },
  { weight: 5, arbitrary: fc.record({ type: fc.constantFrom('close', 'close', 'reopen', 'move-on') }) },
  fc.constant({ type: 'move-on', finished: 'cuento' }),
  fc.record({ type: fc.constant('read'), story: fc.constantFrom('cuento', 'otro') }),
  fc.record({ type: fc.constant('lock'), isLocked: fc.boolean() }),
  fc.record({ type: fc.constant('remove'), pupil: fc.nat(5) }),
);
const answering = fc.record({
  type: fc.constant('answer'),
  value: fc.constantFrom(0, 1, 2, 'lima', 'Cuzco'),
});
const events = fc.array(
  fc.oneof(
    fc.record({ member: pupil, name: fc.constantFrom('Ana', 'ana', 'Ana (2)', 'Luis') }),
    fc.record({ member: pupil, message: steering }),
    { weight: 3, arbitrary: fc.record({ member: fc.constant('teacher'), message: steering }) },
    { weight: 5, arbitrary: fc.record({ member: pupil, message: answering }) },
  ),
  { maxLength: 120, size: 'max' },
);

const frozen = (data) => JSON.parse(JSON.stringify(data), (_, value) => Object.freeze(value));
const viewOf = (data, member) => room.view(data, member, CONTEXT);

/** As the live room calls the rules. A refusal changes nothing. */
function after(data, { member, name, message }) {
  try {
    if (room.isMember(data, member) !== !name) return data;
    if (name) return frozen(room.admit(data, member, { name }));
    return frozen(room.receive(data, member, { round: data.lastRound, ...message }, CONTEXT));
  } catch (error) {
    if (error instanceof Refusal) return data;
    throw error;
  }
}

/** Calls `check(before, event, now)` at each event of many classes. `makeCheck` gives one for each class. */
function holdsAlways(makeCheck) {
  const property = fc.property(events, (list) => {
    const check = makeCheck();
    let data = frozen(room.create('teacher', {}));
    for (const event of list) check(data, event, (data = after(data, event)));
  });
  fc.assert(property, { seed: 17, numRuns: 200 });
}

test('a pupil changes nothing but their own place and vote, and no two share a name', () =>
  holdsAlways(() => (before, { member, name, message }, now) => {
    const names = now.pupils.map((it) => it.name.toLowerCase());
    assert.equal(new Set(names).size, names.length);
    if (member === 'teacher') return;
    if (name ? before.isLocked : message.type !== 'answer') assert.equal(now, before);
    assert.deepEqual(now.stories, before.stories);
    for (const other of before.pupils.filter((it) => it.member !== member))
      assert.deepEqual(viewOf(now, other.member), viewOf(before, other.member));
  }));

test('a pupil is told nothing of the right answer while a round is open', () =>
  holdsAlways(() => (_, __, now) => {
    if (now.round?.state !== 'open') return;
    for (const { member } of now.pupils)
      assert.doesNotMatch(JSON.stringify(viewOf(now, member)), /Lima|[rR]ight|accepted|solution/);
  }));

test('a quiz’s table has each pupil’s last answer before they first saw it close, rightly judged', () => {
  let compared = 0;
  holdsAlways(() => {
    const expected = new Map();
    let given = new Map();
    return (before, { member, message }, now) => {
      const { round } = now;
      if (round?.number !== before.round?.number) given = new Map();
      const author = now.pupils.find((it) => it.member === member);
      if (message?.type === 'answer' && now !== before) given.set(author.id, message.value);
      for (const id of given.keys()) if (!now.pupils.some((it) => it.id === id)) given.delete(id);
      const quizId = round?.state === 'closed' && round.question.quiz?.id;
      // Whoever is there has now seen the right answer, whether they answered or not.
      if (quizId && given.size) {
        const seen = now.pupils.map(({ id }) => [id, given.get(id)]);
        expected.set(quizId, new Map([...seen, ...(expected.get(quizId) ?? [])]));
      }

      const { pupils, stories } = viewOf(now, 'teacher');
      const table = tableOf(pupils, stories[0] ?? { questions: [] });
      for (const [id, answers] of expected) {
        for (const { name, answers: row } of table.pupils) {
          const pupilId = pupils.find((it) => it.name === name).id;
          if (!answers.has(pupilId)) continue;
          const value = answers.get(pupilId);
          const record = row.find((it) => it?.id === id);
          assert.equal(record?.answer, QUIZ.options[value] ?? value);
          assert.equal(record?.isRight, value === undefined ? undefined : value === 1 || value === 'lima');
          if (record) compared++;
        }
      }
    };
  });
  assert.ok(compared > 1000, `only ${compared} answers were compared`);
});

test('a skipped question lowers the mark, one before joining does not, and columns are as for hand-ins', () => {
  let data = room.create('teacher', {});
  const join = (name) => (data = room.admit(data, name, { name }));
  const send = (member, message) =>
    (data = room.receive(data, member, { round: data.lastRound, ...message }));
  function round(question, votes) {
    send('teacher', { type: 'ask', question });
    for (const [name, value] of Object.entries(votes)) send(name, { type: 'answer', value });
    send('teacher', { type: 'close' });
  }
  ['Ana', 'Bea', 'Ciro'].forEach(join);
  round(DECISION, { Ana: 0 });
  round(QUIZ, { Bea: 1 });
  join('Dani');
  round(TYPED_QUIZ, { Ana: 'Lima', Dani: 'Lima' });
  send('teacher', { type: 'move-on', finished: 'cuento' });
  join('Eva');

  const { pupils, stories } = viewOf(data, 'teacher');
  const table = tableOf(pupils, stories[0]);
  assert.deepEqual(
    table.questions.map(({ text }) => text),
    [QUIZ.text, TYPED_QUIZ.text, DECISION.text],
  );
  assert.deepEqual(
    table.pupils.map(({ percent }) => percent),
    [50, 50, 0, 100, undefined],
  );
  for (const { name, right, asked } of table.pupils)
    assert.deepEqual(viewOf(data, name).marks, { right, asked });
});

test('a name can be seen, and stays on its line', () => {
  const nameOf = (name) => room.admit(room.create('teacher', {}), 'a', { name }).pupils[0].name;
  for (const name of ['\u3164', '\u2800\u2800', '\u200d', '\u00ad', '\u0301'])
    assert.throws(() => nameOf(name), { code: 'bad-request' });
  for (const name of ['Nguyễn', 'مُحَمَّد'.normalize(), 'श्रीया', '👩‍🚀', '7']) assert.equal(nameOf(name), name);
  assert.equal(nameOf(`x${'\u0301'.repeat(15)}`), `x${'\u0301'.repeat(3)}`);
});

test('the winner has more votes than any other option, and otherwise there is none', () => {
  const property = fc.property(fc.array(fc.nat(2)), (values) => {
    const counts = [0, 1, 2].map((option) => values.filter((value) => value === option).length);
    const [most, next] = [...counts].sort((a, b) => b - a);
    const votes = values.map((value, pupil) => ({ pupil, value }));
    assert.equal(winnerOf(tally(QUIZ, votes))?.value, most > next ? counts.indexOf(most) : undefined);
  });
  fc.assert(property, { seed: 17 });
});

test('a class that has kept too much is asked no more, and keeps what it has', () => {
  let data = room.admit(room.create('teacher', {}), 'a', { name: 'Ana' });
  const send = (member, message) => (data = room.receive(data, member, message, CONTEXT));
  assert.throws(
    () => {
      for (let round = 1; round < 1000; round++) {
        send('teacher', {
          type: 'ask',
          question: { ...DECISION, place: `${round}`, text: `${round}`.padEnd(500) },
        });
        send('a', { type: 'answer', round, value: 0 });
      }
    },
    { code: 'table-full' },
  );
  assert.ok(data.stories[0].questions.length > 400);
});
