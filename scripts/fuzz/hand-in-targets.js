import assert from 'node:assert/strict';
import Papa from 'papaparse';
import { toCsv } from '../../src/answers/csv.ts';
import { tabulate } from '../../src/answers/table.ts';
import { writeFragment } from '../../src/sharing/fragment.ts';
import { readHandIn, writeHandIn } from '../../src/sharing/hand-in.ts';
import { gatherFiles } from '../../src/workshop/hand-ins/gather.ts';
import { mutateData, mutateLine, mutateText, saved } from './mutate.js';

/** Whoever forges a hand-in gets its check right, so most cases are damaged before they are packed. */
function linkOf(random) {
  const text = (original) => (random.chance(3) ? mutateLine(original, '=1+1;@a,-2\t"+3', random) : original);
  const answers = [
    ['a1', text('¿Cuál es un mamífero?'), text('La ballena'), true, 'La ballena'],
    ['', text('¿Te gustó?'), text('Sí')],
  ];
  const fields = [text('Ana Núñez'), 'mar', text('El mar'), 'q8', 1_798_000_000, [1, 2, false], answers];
  if (random.chance(2)) mutateData(fields, random);
  return `https://example.org/taller.html#${writeFragment(JSON.stringify(fields), { kind: 'entrega', version: 1, limit: Infinity })}`;
}

export const handin = {
  make(random) {
    const chat = `[9:02] Ana: ${linkOf(random)}\n[9:03] Eva: listo.\n> ${linkOf(random)}\n`;
    return saved(random.chance(3) ? mutateText(chat, chat, random) : chat, random);
  },
  async check(input) {
    const { handIns, refused } = await gatherFiles([new File([input], 'a.entrega.txt')]);
    assert.ok(handIns.length + refused.length > 0);
    for (const handIn of handIns) assert.equal(readHandIn(writeHandIn(handIn)).name, handIn.name);
    const { data } = Papa.parse(toCsv(tabulate(handIns)), { delimiter: ';', skipEmptyLines: true });
    assert.equal(data.length, handIns.length + 1);
    for (const cell of data.flat()) assert.doesNotMatch(cell, /^\s*(?!-[\d,e+]+$)[=+\-@]/);
  },
};
