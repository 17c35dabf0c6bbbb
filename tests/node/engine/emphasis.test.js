import assert from 'node:assert/strict';
import { it } from 'node:test';
import { checkGuion, Reading, resume } from '../../../src/guion.ts';
import { play, playOn, storyOf } from '../../support/play.js';

/** A step's text with its emphasis as tags. */
function tagged({ text, emphasis = [] }) {
  const tags = (at, edge, slash) =>
    emphasis.flatMap((range) => (range[edge] === at ? `<${slash}${range.style[0]}>` : [])).join('');
  return [...text.split(''), '']
    .map((char, at) => tags(at, 'end', '/') + tags(at, 'start', '') + char)
    .join('');
}

for (const [written, shown] of [
  ['¡Qué dientes **tan** grandes!', '¡Qué dientes <b>tan</b> grandes!'],
  ['¿*Tú*? Sí, *yo mismo*.', '¿<i>Tú</i>? Sí, <i>yo mismo</i>.'],
  ['Es ***muy*** **un *gran* día**', 'Es <b><i>muy</b></i> <b>un <i>gran</i> día</b>'],
  ['Es super**héroe** y **a**', 'Es super<b>héroe</b> y <b>a</b>'],
  ['Da \\*esto\\* y **eso**', 'Da *esto* y <b>eso</b>'],
  ...['2 * 3 * 4', '2*3*4', '2**3**4', 'a*b*c', 'Un p*** m***', 'Nota* y *otra', 'Es ** nada **'].map(
    (it) => [it, it],
  ),
]) {
  it(written, async () => {
    const { steps } = await play(`[p]\nAna: ${written}\n${written}\n(Ana, pensar, ${written})`);
    assert.deepEqual(steps.slice(1, -1).map(tagged), [shown, shown, shown]);
  });
}

it("a variable's value is inside the emphasis, and its own stars are text", async () => {
  const { steps } = await play('@variable n = ""\n[p]\n@preguntar n, ¿**Quién**?\nHola, **$n**.', ['*Ana*']);
  assert.deepEqual([steps[1].question, tagged(steps[2])], ['¿Quién?', 'Hola, <b>*Ana*</b>.']);
});

it('a translation matches with its stars or without them, and has its own', async () => {
  const guion = '@traduccion en, en.strings\n[p]\nEs **muy** alto\nEs *tan* bajo';
  const pairs = new Map([
    ['Es **muy** alto', 'It is *very* tall'],
    ['Es tan bajo', 'It is so short'],
  ]);
  const steps = playOn(new Reading(await storyOf(guion), { wording: { pairs } }));
  assert.deepEqual(steps.slice(1, -1).map(tagged), ['It is <i>very</i> tall', 'It is so short']);
  const file = Buffer.from([...pairs].map(([a, b]) => `"${a}" = "${b}";`).join('\n'));
  assert.deepEqual((await checkGuion(guion, { files: new Map([['en.strings', file]]) })).diagnostics, []);
});

it('a save outlives emphasis being added, and a released one that counted stars still matches', async () => {
  const long = 'Había una vez un lobo **tan** grande que no cabía en este cuento';
  const guion = `[p]\n@elegir ¿**Vamos**?\n@opcion *Sí*\n@finelegir\nUno\n${long}\nFin`;
  const reading = new Reading(await storyOf(guion.replaceAll('*', '')));
  for (const reply of [undefined, undefined, 0, undefined]) reading.next(reply);
  for (const save of [reading.save(), { ...reading.save(), reached: [long.slice(0, 48), 1] }])
    assert.equal(resume(await storyOf(guion), save).reading.step.text, long.replaceAll('*', ''));
});
