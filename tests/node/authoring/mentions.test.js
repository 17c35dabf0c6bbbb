import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { inspectGuion } from '../../../src/authoring/inspect.ts';
import { mentionsOf } from '../../../src/authoring/mentions.ts';
import { nameKey } from '../../../src/model/names.ts';

/** The guion with each mention rewritten. */
async function rewritten(guion, rewrite) {
  const inspection = await inspectGuion(guion);
  const lines = [...inspection.rawLines];
  for (const mention of mentionsOf(inspection).reverse()) {
    const { line, column, endColumn } = mention;
    const raw = lines[line - 1];
    const written = raw.slice(column - 1, endColumn - 1);
    lines[line - 1] = raw.slice(0, column - 1) + rewrite(written, mention) + raw.slice(endColumn - 1);
  }
  return lines.join('\n');
}

// ‹s…› is a scene, ‹a…› an actor, ‹i…› a picture, ‹o…› a sound and ‹t…› a translation.
const MARKED = `Luna: la historia
@actor ‹aLuna›, ‹iluna.svg›, alto 200 # Luna
@describir ‹iluna.svg›, Luna, de pie
@traduccion en, ‹ten.strings›, Luna
@objeto la capa de Luna, "‹icapa 1.png›", texto "Luna, cueva"
@luchador ‹aLuna›, vida 5
@luchador ‹aOgro Gris›, vida 5
@baldosa L, ‹imuro.png›
@accion viajar, adonde, dicho
  ‹aLuna›: $dicho
  @ir $adonde
@finaccion
@accion nadie_la_hace
  @ir ‹scueva›
@finaccion
[‹scueva›, ‹icueva.png›]
  ‹aLuna› (feliz): Luna va a la cueva
\u200b(‹aLUNA›, seguir_a, ‹aOgro Gris›)
(‹aLuna›, viajar, ‹sel rio\u0301›, cueva)
@si visitado ‹sel río› y vida de ‹aLuna› > 1 y tiene capa de Luna y ‹aOgro Gris› en ‹scueva›
  @musica ‹otema.mp3›
@sino si acompaña "‹aOgro Gris›"
  @batalla ‹aOgro Gris›, ganar=‹scueva›, perder = ‹sa\\, b›
@finsi
{¿cueva?: cueva=‹scueva› [si vencido ‹aOgro Gris›]; Luna: ‹sel río›
  Luna: sí = ‹scueva› # cueva
}
[‹sel río›]
@mapa
L.L
@finmapa
@salida cueva=‹scueva› [si visitado ‹scueva›]
@cuando dar capa de Luna a ‹aOgro Gris›
  @mover ‹aLuna›, ‹scueva›
@fincuando
@cuando pulsar Luna
@fincuando
@explorar
[‹sa\\, b›, ‹icueva›]`;

it('finds every scene, actor and file, and nothing in prose', async () => {
  const mark = (written, { kind }) => `‹${kind === 'sound' ? 'o' : kind[0]}${written}›`;
  assert.equal(await rewritten(MARKED.replace(/‹.|›/g, ''), mark), MARKED);
});

for (const name of ['faro', 'semilla', 'volcan', 'aldea']) {
  it(`${name} is still sound with all its scenes, actors and files renamed`, async () => {
    const guion = readFileSync(`cuentos/${name}/guion.txt`, 'utf8');
    const before = await inspectGuion(guion);
    const isKept = (written) => written.includes('$') || nameKey(written) === 'narrador';
    const after = await inspectGuion(await rewritten(guion, (it) => (isKept(it) ? it : `Z${it}`)));
    const names = ({ story, files }) => [
      ...story.scenes.keys(),
      ...story.actors.keys(),
      ...files.map((it) => it.name),
    ];
    assert.deepEqual(after.problems, []);
    assert.equal(names(after).length, names(before).length);
    assert.deepEqual(
      names(after).filter((it) => !/^z/i.test(it) && !isKept(it)),
      [],
    );
  });
}
