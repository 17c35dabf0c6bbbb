import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { toCsv } from '../../../src/answers/csv.ts';
import { tabulate } from '../../../src/answers/table.ts';

const said = (id, answer, isRight) => ({ id, question: `¿${id}?`, answer, isRight, rightAnswers: ['sí'] });
const CLASS = [
  { name: 'Óscar', answers: [said('a', 'sí', true), said('c', 'no', false), said('c', 'sí', true)] },
  { name: 'Ana', answers: [said('a', 'no', false), said('b', '1/2', true), said('c', 'No', false)] },
  { name: 'ana', answers: [said('a', 'sí', true), { question: '¿Vamos?', answer: 'Sí; ya' }] },
];

test('the table keeps the story’s order, counts first answers and numbers namesakes', () => {
  const { questions, pupils, mostMissed } = tabulate(CLASS);
  assert.deepEqual(
    questions.map(({ text, right, asked }) => `${text} ${right}/${asked}`),
    ['¿a? 2/3', '¿b? 1/1', '¿c? 0/2', '¿Vamos? 0/1'],
  );
  assert.deepEqual(
    pupils.map(({ name, percent }) => `${name} ${percent}`),
    ['Ana 33', 'ana (2) 100', 'Óscar 50'],
  );
  assert.deepEqual(
    mostMissed.map(({ text, commonMistake }) => [text, commonMistake.count]),
    [
      ['¿c?', 2],
      ['¿a?', 1],
    ],
  );
});

test('the CSV is what a Spanish Excel expects', () => {
  assert.equal(
    toCsv(tabulate(CLASS)),
    '\uFEFFNombre;Aciertos;Preguntas;Porcentaje;1. ¿a?;2. ¿b?;3. ¿c?;4. ¿Vamos?\r\n' +
      'Ana;1;3;33;✗ no;✓ 1/2;✗ No;\r\nana (2);1;1;100;✓ sí;;;"Sí; ya"\r\nÓscar;1;2;50;✓ sí;;✗ no;\r\n',
  );
});

test('a story’s own points give the mark, with the language’s decimal sign', () => {
  const table = tabulate([{ name: 'Eva', answers: [], score: { raw: 7.5, max: 10, passed: true } }]);
  assert.match(toCsv(table), /Puntos;Máximo;Porcentaje\r\nEva;0;0;7,50;10;75\r\n$/);
  assert.match(toCsv(table, 'en'), /\r\nEva,0,0,7\.50,10,75\r\n$/);
});

test('no cell is a formula, whichever separator the spreadsheet expects', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@,;"\t\r\n\0 A1'), maxLength: 8 });
  const answer = fc.record({ question: text, answer: text, isRight: fc.constantFrom(true, undefined) });
  const sheets = fc.array(fc.record({ name: text, answers: fc.array(answer, { maxLength: 3 }) }));
  fc.assert(
    fc.property(sheets, fc.constantFrom('es', 'en'), (given, language) => {
      const table = tabulate(given);
      const csv = toCsv(table, language).trimEnd();
      const rows = Papa.parse(csv, { delimiter: language === 'es' ? ';' : ',' }).data;
      assert.equal(rows.length, given.length + 1);
      for (const row of rows) assert.equal(row.length, table.questions.length + 4);
      for (const cell of rows.flat()) assert.doesNotMatch(cell, /^\s*[=+\-@]/);
      for (const piece of csv.split(/[,;\t\n]/)) assert.doesNotMatch(piece, /^"*[=+\-@]/);
    }),
    { seed: 15, numRuns: 300 },
  );
});
