import assert from 'node:assert/strict';
import { test } from 'node:test';
import { feature } from '../../../../src/features/places/rules.ts';
import { addFeatures } from '../../../../src/features/add-features.ts';
import { readGuion } from '../../../../src/guion/read.ts';
import { placeWith, THINGS } from './support.js';

const above = (lines) => placeWith('', '[q, q.png]\n@explorar', lines);

/** A reason, and a guion with that fault alone, on the line marked `!`. Bare lines go in a place. */
const EXAMPLES = [
  ['unknown-name.thing', '!@aqui cofer, 1, 1'],
  ['unknown-name.thing', '!@cuando usar farol con pozo\n@fincuando'],
  ['unknown-name.where', '!@mover farol, luna'],
  ['unknown-name.where', '!@si farol en pozo\n@finsi'],
  ['unknown-name.verb', '!@cuando frotar farol\n@fincuando'],
  ['unknown-name.tile', '@mapa\n..\n!.7\n77\n@finmapa'],
  ['unknown-name.item', above('!@objeto puerta, llave=ganzúa')],
  ['unknown-scene', '!@salida norte=torre'],
  ['unknown-scene', '!@portal 1, 1=torre'],
  ['unknown-scene', above('!@laberinto p, torre')],
  ['unclosed-block', '!@mapa\n..'],
  ['unclosed-block', `${THINGS}\n!@cuando turno\n[p, p.png]`],
  ['bad-expression.attribute', '!@si encendido cofre\n@finsi'],
  ['bad-arguments.attribute', above('!@objeto pozo, fixo')],
  ['bad-directive.lugar', '!@lugar'],
  ['bad-directive.aqui', '!@aqui cofre, 600'],
  ['bad-directive.dentro', '!@dentro farol'],
  ['bad-directive.mover', '!@mover farol'],
  ['bad-directive.no-container', '!@dentro farol, nota'],
  ['bad-directive.inside-itself', '!@mover caja, caja'],
  ['bad-directive.inside-itself', above('@dentro caja, saco\n!@dentro saco, caja')],
  ['bad-directive.salida', '!@salida norte'],
  ['bad-directive.salida', '!@salida norte, p'],
  ['bad-directive.salida', '!@salida abajo=p, 500'],
  ['bad-directive.salida', '!@salida abajo=p, Trampilla'],
  ['bad-directive.salida', '!@salida atajo, 500, 600'],
  ['bad-arguments.open-picture', above('!@objeto piedra, abierto=piedra.png')],
  ['bad-arguments.open-picture', above('!@objeto arca, cerrada, abierta=sí')],
  ['bad-directive.portal', '!@portal 1, 1=p, 5'],
  ['bad-directive.walled', '@baldosa 1, a.png\n@mapa\n.1\n@finmapa\n!@portal 900, 300=p'],
  ['bad-directive.baldosa', '!@baldosa X, a.png'],
  ['bad-directive.mapa', '!@mapa\n@finmapa'],
  ['bad-directive.ragged', '@mapa\n...\n!..\n@finmapa'],
  ['bad-directive.no-walker', '[p, p.png]\n!@mapa\n.\n@finmapa\n@explorar'],
  ['limit.map', `@mapa\n!${'.'.repeat(21)}\n@finmapa`],
  ['limit.map', `@mapa\n${'.\n'.repeat(20)}!.\n@finmapa`],
  ['bad-directive.verbo', '!@verbo'],
  ['bad-directive.cuando', '!@cuando abrir\n@fincuando'],
  ['bad-directive.nested', '@cuando turno\n!@cuando turno\n@fincuando\n@fincuando'],
  ['bad-directive.normal', '!@normal'],
  ['bad-directive.explorar', '@cuando turno\n!@explorar\n@fincuando'],
  ['bad-directive.volver', '[p, p.png]\n!@volver'],
  ['bad-directive.no-scene', above('@cuando turno\n!@salida norte=q\n@fincuando')],
  ['bad-directive.laberinto', above('!@laberinto p')],
  ['bad-directive.relleno', above('!@relleno q')],
  ['bad-directive.maze-twice', above('@laberinto p, q\n!@relleno q')],
  ['unreachable-line.unexplored', '[p, p.png]\n!@salida norte=p'],
];

for (const [reason, lines] of EXAMPLES) {
  test(`${reason}: ${/^!.*/m.exec(lines)}`, async () => {
    const marked = lines.includes('[p, ') ? lines : placeWith(lines);
    const { problems } = await readGuion(marked.replace('\n!', '\n'), { addFeatures });
    assert.deepEqual(
      problems.map((problem) => [problem.reason, problem.line]),
      [[reason, marked.split('\n').findIndex((line) => line[0] === '!') + 1]],
    );
  });
}

test('every message has an example', async () => {
  const { messages } = await feature.messages();
  assert.deepEqual(
    Object.keys(messages).filter((key) => !EXAMPLES.some(([reason]) => reason === key)),
    [],
  );
});
