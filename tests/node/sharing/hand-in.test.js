import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { answerRecordsOf } from '../../../src/answers/of-reading.ts';
import { tabulate } from '../../../src/answers/table.ts';
import { writeFragment } from '../../../src/sharing/fragment.ts';
import { readHandIn, tidyName, writeHandIn } from '../../../src/sharing/hand-in.ts';
import { gatherFiles, gatherText } from '../../../src/workshop/hand-ins/gather.ts';
import { isHandInFile } from '../../../src/workshop/hand-ins/is-hand-in.ts';
import { play } from '../../support/play.js';

const SEEDED = { seed: 15, numRuns: 200 };
const text = fc.string({ unit: 'binary', maxLength: 40 });
const plain = { noNullPrototype: true };
const handIns = fc.record(
  {
    name: text.map(tidyName).filter(Boolean),
    story: text,
    title: text,
    reading: text,
    endedAt: fc.nat(),
    score: fc.record({ raw: fc.integer(), max: fc.nat(), passed: fc.boolean() }, plain),
    answers: fc.array(
      fc.oneof(
        fc.record({ question: text, answer: text }, plain),
        fc.record(
          {
            id: fc.base64String({ minLength: 4 }),
            question: text,
            answer: text,
            isRight: fc.boolean(),
            rightAnswers: fc.array(text),
          },
          plain,
        ),
      ),
    ),
  },
  { ...plain, requiredKeys: ['name', 'story', 'title', 'reading', 'endedAt', 'answers'] },
);

const ANA = {
  name: 'Ana Núñez',
  story: '1x9k2f',
  title: 'El mar',
  reading: 'q8z0w1',
  endedAt: 1_798_000_000,
  score: { raw: 1, max: 2, passed: false },
  answers: [
    {
      id: 'a1',
      question: '¿Cuál es un mamífero?',
      answer: 'La ballena',
      isRight: true,
      rightAnswers: ['La ballena'],
    },
    {
      id: 'b2',
      question: '¿Qué océano baña Perú?',
      answer: 'Índico',
      isRight: false,
      rightAnswers: ['Pacífico'],
    },
    { id: 'c3', question: '¿Te gustó?', answer: 'Sí' },
  ],
};
const flawsIn = (text) => gatherText(text).refused.map(({ flaw }) => flaw);

test('a file of version 1 opens whole, also as Notepad saves it in UTF-16', async () => {
  const bytes = readFileSync(new URL('../../fixtures/hand-in-1.txt', import.meta.url));
  for (const saved of [bytes, Buffer.from(`${bytes}`, 'utf16le')]) {
    const file = new File([saved], 'documento.txt');
    assert.ok(await isHandInFile(file));
    assert.deepEqual(await gatherFiles([file]), { handIns: [ANA], refused: [] });
  }
});

test('a story about a delivery is no hand-in', async () => {
  assert.ok(!(await isHandInFile(new File(['[casa]\nLlegó la entrega. 2 cajas.'], 'La entrega.txt'))));
});

test('any hand-ins come back whole from a chat, or from a mail that wraps and quotes them', () => {
  const property = fc.property(fc.array(handIns, { minLength: 1, maxLength: 3 }), (all) => {
    const links = all.map((handIn) => `https://example.org/taller.html#${writeHandIn(handIn)}`);
    const chat = links.map((link) => `[9:02] Ana: aquí va. ${link}.`).join('\n');
    const mail = links.map((link) => link.replace(/.{1,72}/g, '> $&\r\n')).join('> Gracias.\r\n');
    for (const text of [chat, mail]) assert.deepEqual(gatherText(text), { handIns: all, refused: [] });
  });
  fc.assert(property, SEEDED);
});

test('a code that is cut or changed anywhere is refused, and the next one is read', () => {
  const next = `\n[9:03] Ana: https://example.org/taller.html#${writeHandIn(ANA)}`;
  const property = fc.property(handIns, fc.nat(), (handIn, place) => {
    const code = writeHandIn(handIn);
    const at = 'entrega.1.'.length + (place % (code.length - 'entrega.1.'.length));
    const cut = gatherText(`#${code.slice(0, at)}${next}`);
    assert.deepEqual([cut.handIns, cut.refused.map(({ flaw }) => flaw)], [[ANA], ['cut']]);
    const changed = gatherText(
      `#${code.slice(0, at)}${code[at] === '7' ? 8 : 7}${code.slice(at + 1)}${next}`,
    );
    assert.deepEqual([changed.handIns, changed.refused.length], [[ANA], 1]);
  });
  fc.assert(property, SEEDED);
});

test('a well packed code that holds something else is damaged, and one past a limit is refused', () => {
  const packed = (json, own) => writeFragment(json, { kind: 'entrega', version: 1, limit: Infinity, ...own });
  for (const json of [
    'hola',
    '7',
    '[]',
    '["Ana","a","b","c",1e99,null,[]]',
    '[" ","a","b","c",1,null,[]]',
    '["Ana","a","b","c",1,null,[[1]]]',
  ])
    assert.deepEqual(flawsIn(packed(json)), ['damaged'], json);
  assert.deepEqual(flawsIn(packed('[]', { version: 2 })), ['newer']);
  assert.deepEqual(flawsIn(packed(' '.repeat(250_001))), ['too-big']);
  assert.deepEqual(flawsIn(`${writeHandIn(ANA)}\n`.repeat(1001)), ['tooMany']);
});

test('long texts are clipped, and a name stays on its line', () => {
  const { name, answers } = readHandIn(
    writeHandIn({ ...ANA, name: ' Ana\n\u202eB ', answers: [{ question: '🐋'.repeat(400), answer: 'a' }] }),
  );
  assert.deepEqual([name, answers[0].question], ['Ana B', `${'🐋'.repeat(299)}…`]);
});

test('questions that greet each pupil by name share their columns', async () => {
  const guion = `@variable nombre = ""\n[a, a.png]\n@preguntar nombre, ¿Quién eres?
@preguntar $nombre, ¿dos y dos? [correcta: 4]\n@preguntar nombre, ¿Algo más, $nombre?`;
  const sheets = [];
  for (const name of ['Ana', 'Luis'])
    sheets.push({ name, answers: answerRecordsOf((await play(guion, [name, '4', 'no'])).reading) });
  assert.deepEqual(
    tabulate(sheets).questions.map(({ asked }) => asked),
    [2, 2, 2],
  );
});
