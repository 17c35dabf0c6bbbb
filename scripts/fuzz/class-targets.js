import assert from 'node:assert/strict';
import { classRoom } from '../../server/src/class/room.ts';
import { Refusal } from '../../server/src/refusal.ts';
import { readRequest } from '../../server/src/rooms/read-request.ts';
import { toCsv } from '../../src/answers/csv.ts';
import { tableOf } from '../../src/elements/player/class/answer-table.ts';
import { DECISION, QUIZ, TYPED_QUIZ } from '../../tests/server/classes.js';
import { mutateBytes, mutateData, mutateLine } from './mutate.js';

const room = classRoom({ settings: { 'class.idle': 60 } });
const PUPILS = ['a', 'b', 'c'];
const CONTEXT = { code: 'BBBBBB', connected: new Set(PUPILS) };

/** What this member's page might send now. */
function plausibleMessage({ lastRound: round }, member, random) {
  const { pick, below, chance } = random;
  const typed = mutateLine(pick(['Ciudad de Lima', '1.500 metros']), 'mil quinientos', random);
  if (member !== 'teacher' && !chance(10))
    return { type: 'answer', round, value: chance(2) ? below(3) : typed };
  return pick([
    { type: 'ask', question: structuredClone(pick([DECISION, QUIZ, TYPED_QUIZ])) },
    {
      type: 'ask',
      question: {
        ...structuredClone(TYPED_QUIZ),
        quiz: { id: 'q', rightAnswers: [typed], accepted: [typed] },
      },
    },
    { type: pick(['close', 'reopen']), round },
    { type: 'move-on', chosen: below(4), finished: pick(['cuento', undefined]) },
    { type: 'read', story: pick(['cuento', 'otro']) },
    { type: 'lock', isLocked: chance(4) },
    { type: 'remove', pupil: below(12) },
  ]);
}

function checkViews(data) {
  const { pupils, stories, round } = room.view(data, 'teacher', CONTEXT);
  for (const story of stories) toCsv(tableOf(pupils, story));
  const voters = round?.votes.map(({ pupil }) => pupil) ?? [];
  assert.equal(new Set(voters).size, voters.length);
  assert.ok(voters.every((voter) => pupils.some(({ id }) => id === voter)));
  for (const { member } of data.pupils) {
    const shown = room.view(data, member, CONTEXT).round;
    assert.ok(shown?.state !== 'open' || !shown.solution);
  }
}

/** A class's messages, a third of them damaged. Each is refused or leaves a class that all its pages can show. */
export const classroom = {
  make(random) {
    const options = { name: mutateLine('María José', 'Ana (2)', random), language: 'es' };
    if (random.chance(3)) mutateData(options, random);
    return JSON.stringify(options);
  },
  check(input, random) {
    let data = room.create('teacher', {});
    function attempt(change) {
      try {
        data = JSON.parse(JSON.stringify(change() ?? data));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      checkViews(data);
    }

    attempt(() => room.create('teacher', JSON.parse(input)));
    for (let count = 0; count < 60; count++) {
      const member = random.chance(3) ? 'teacher' : random.pick(PUPILS);
      if (!room.isMember(data, member)) {
        attempt(() => room.admit(data, member, random.chance(2) ? JSON.parse(input) : { name: 'Ana' }));
        continue;
      }
      const sent = { id: count, message: plausibleMessage(data, member, random) };
      if (random.chance(3)) mutateData(sent, random);
      const bytes = Buffer.from(JSON.stringify(sent));
      const request = readRequest(Buffer.from(random.chance(10) ? mutateBytes(bytes, random) : bytes));
      if (request) attempt(() => room.receive(data, member, request.message, CONTEXT));
    }
  },
};
