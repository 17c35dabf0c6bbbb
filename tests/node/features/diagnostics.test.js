import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addFeatures } from '../../../src/features/add-features.ts';
import { readGuion } from '../../../src/guion/read.ts';
import { Reading } from '../../../src/guion.ts';
import { messagesOf } from '../../support/messages.js';
import { playOn } from '../../support/play.js';

const DECLARED =
  '@variable n = 1\n@variable t = "a"\n@objeto pan\n@luchador Ana, vida 5\n@luchador Ogro, vida 5';
const doubling = (_, n) =>
  `@accion a${n}, x\n($actor, a${n + 1}, $x 0)\n($actor, a${n + 1}, $x 1)\n@finaccion`;

/** A reason, and lines that have that fault and no other, on the one marked `!`. A scene is added if they have none. */
const EXAMPLES = [
  ['bad-expression', '!@poner n = 1.5'],
  ['bad-expression', '!@poner n = 1 2'],
  ['bad-expression', '!@poner t = "abierto'],
  ['bad-expression', '!@si n es 1\n@finsi'],
  ['bad-expression', '!@poner t = n ≥ 1'],
  ['bad-expression.unfinished', '!@poner n = (1 +'],
  ['bad-expression.unfinished', '!@si\n@finsi'],
  ['bad-expression.zero', '!@poner n = 1 % (n - 1)'],
  ['bad-expression.zero', '!@variable m = 1 / 0\n[p, p.png]\n$m'],
  ['unknown-name', '!@poner m = 1'],
  ['bad-directive.correcta', '!@preguntar ¿Qué? [correcta]'],
  ['unknown-name', '!@preguntar m, ¿Qué?'],
  ['unknown-name', '{¿Y?:\n!A=p [si m]\n}'],
  ['unknown-name.scene', '!@si visitado cueva\n@finsi'],
  ['unknown-name.item', '!@dar queso'],
  ['unknown-name.item', '!@si tiene queso y tiene pan\n@finsi'],
  ['unknown-name.companion', '!@si acompaña Leo\n@finsi'],
  ['unknown-name.subject', '!@poner n = vida de Leo'],
  ['unknown-name.stat', '!@poner peso de pan = 1'],
  ['unknown-name.fighter', '!@batalla Leo'],
  ['unknown-name.fighter', '!@si vencido pan\n@finsi'],
  ['unknown-scene', '!@batalla Ogro, ganar=cueva'],
  ['type-mismatch.number.string', '!@poner n = n + t'],
  [
    'type-mismatch.number.string',
    '@accion sumar, x\n!@poner n = $x\n@finaccion\n[p, p.png]\n(Ana, sumar, t)',
  ],
  ['type-mismatch.number.boolean', '!@poner n = azar(1, sí)'],
  ['type-mismatch.string.number', '!@poner t = t + 1'],
  ['type-mismatch.string.boolean', '!@poner t = sí'],
  ['type-mismatch.boolean.number', '!@si n\n@finsi'],
  ['type-mismatch.boolean.string', '!@si no t\n@finsi'],
  ['bad-directive.variable', '!@variable dos palabras = 1\n[p, p.png]'],
  ['bad-directive.reserved', '!@variable Y = 1\n[p, p.png]'],
  ['bad-directive.twice', '!@variable N = 1\n[p, p.png]'],
  ['bad-directive.twice', '!@objeto el pan\n[p, p.png]'],
  ['bad-directive.twice', '!@accion reir\n@finaccion\n[p, p.png]'],
  ['bad-directive.in-scene', '!@variable m = 1'],
  ['bad-directive.poner', '!@poner n 1'],
  ['bad-directive.poner', '!@poner cuantos pan = 1'],
  ['bad-directive.preguntar', '!@preguntar ¿Qué?'],
  ['bad-directive.puntaje', '!@puntaje n, de 5, aprueba 6\n[p, p.png]'],
  ['bad-directive.sino', '@si sí\n!@sino n > 1\n@finsi'],
  ['bad-directive.sino', '@si sí\n@sino\n!@sino\n@finsi'],
  ['bad-directive.elegir', '!@elegir ¿Y?\nHola\n@opcion A\n@finelegir'],
  ['bad-directive.opcion', '@elegir ¿Y?\n!@opcion [si sí]\n@finelegir'],
  ['bad-directive.tail', '@si sí\n!@finsi Hola'],
  ['bad-directive.stray', '!@opcion A'],
  ['bad-directive.accion', '!@accion dar, actor\n@finaccion\n[p, p.png]'],
  ['bad-directive.objeto', '!@objeto , a.png\n[p, p.png]'],
  ['bad-directive.attribute', '!@objeto té, cura mucho\n[p, p.png]'],
  ['bad-directive.attribute', '!@objeto té, te.png cura 5\n[p, p.png]'],
  ['bad-directive.luchador', '!@luchador Leo, ataque 3\n[p, p.png]'],
  ['bad-directive.dar', '!@dar pan, -1'],
  ['bad-directive.quitar', '!@quitar'],
  ['bad-directive.compañero', '!@compañero Ana, Ogro'],
  ['bad-directive.protagonista', '!@protagonista'],
  ['bad-directive.batalla', '!@batalla Ogro, empatar=p'],
  ['bad-directive.no-fighter', '!@batalla Ana'],
  ['bad-directive.no-fighter', '@protagonista Leo\n!@batalla Ogro'],
  ['bad-arguments', '@accion saludar, amigo\n@finaccion\n[p, p.png]\n!(Ana, saludar)'],
  ['bad-arguments', '!(Ana, caminar, $t, 3)'],
  ['unclosed-block', '@elegir ¿Y?\n@opcion A\n!@si sí\n@opcion B\n@finelegir'],
  ['unclosed-block', '!@accion a\n($actor, reir)\n[p, p.png]\n(Ana, a)'],
  ['limit.depth', `!@poner n = ${'('.repeat(33)}1${')'.repeat(33)}`],
  ['limit.depth', '@accion a\n!($actor, a)\n@finaccion\n[p, p.png]\n(Ana, a)'],
  ['limit.depth', '@accion a\n!($actor, a)\n($actor, a)\n@finaccion\n[p, p.png]\n(Ana, a)'],
  ['limit.depth', '!@accion a, x\n($actor, a, $x 0)\n($actor, a, $x 1)\n@finaccion\n[p, p.png]\n(Ana, a, 0)'],
  ['limit.steps', '!@ir p'],
  ['limit.steps', '!@poner n = n + 1\n@ir p'],
  ['limit.text', '!@poner t = t + t\n@ir p'],
  ['limit.text', '!@poner t = "$t$t"\n@ir p'],
  ['limit.text', '@accion a, x\n!($actor, a, $x$x)\n@finaccion\n[p, p.png]\n(Ana, a, la)'],
  ['limit.number', '!@poner n = n * 2\n@ir p'],
  [
    'limit.actions',
    `${Array.from({ length: 20 }, doubling).join('\n')}\n@accion a20, x\n@finaccion\n[p, p.png]\n(Ana, a0, 0)`,
  ],
];

/** The faults found in reading it or, failing that, in playing it. */
async function problemsOf(guion) {
  const { story, problems } = await readGuion(guion, { addFeatures });
  return problems.length ? problems : [playOn(new Reading(story)).at(-1).problem];
}

describe('the diagnostics of logic, bag and battle', () => {
  for (const [reason, lines] of EXAMPLES) {
    it(`${reason}: ${lines.slice(0, 70).replaceAll('\n', ' / ')}`, async () => {
      const marked = `${DECLARED}\n${lines.includes('[p, ') ? '' : '[p, p.png]\n'}${lines}`;
      const line = marked.split('\n').findIndex((text) => text[0] === '!') + 1;
      const problems = await problemsOf(marked.replace('\n!', '\n'));
      assert.deepEqual(
        problems.map((problem) => problem?.reason),
        [reason],
      );
      if (line) assert.equal(problems[0].line, line);
    });
  }

  for (const name of ['logic', 'bag', 'battle']) {
    it(`${name} has an example of every message`, async () => {
      const shown = new Set(EXAMPLES.map(([reason]) => reason));
      assert.deepEqual(
        Object.keys(await messagesOf(name)).filter((reason) => !shown.has(reason)),
        [],
      );
    });
  }
});
