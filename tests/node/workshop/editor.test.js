import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EditorState } from '@codemirror/state';
import { completionFrom } from '../../../src/workshop/editor/completion.js';
import { fixesFor } from '../../../src/workshop/editor/fixes.js';
import { words } from '../../../src/workshop/words/say.js';
import { analysed, edited } from './support.js';

const STORY = `@variable monedas = 0
@objeto la llave, llave.svg
@accion festejar
($actor, bailar)
@finaccion
[playa, playa.svg]
(Tenacio, reir)
{¿Y?: Ir=cueva}
[casa vieja]
`;
const paths = ['playa.svg', 'olas.mp3'];
const inspection = await analysed(STORY, paths);
const source = completionFrom(() => ({ inspection, paths, language: 'es' }));

/** The first suggestion at the `|`, and the text once it is taken. */
function complete(typed) {
  let state = EditorState.create({ doc: typed.replace('|', '') });
  const pos = typed.indexOf('|');
  const result = source({ state, pos, explicit: false });
  const [first] = result?.options ?? [];
  if (!first) return;
  assert.ok(first.detail, 'it has a line of help');
  first.apply({ state, dispatch: (change) => (state = state.update(change).state) }, first, result.from, pos);
  return state.doc.toString();
}

test('completion knows what each place takes', () => {
  for (const [typed, completed] of [
    ['(te|', '(Tenacio, '],
    ['Ten|', 'Tenacio: '],
    ['(Ana, CAMÍ|', '(Ana, caminar, 500, 500)'],
    ['(Ana, bai|)', '(Ana, bailar)'],
    ['(Ana, cor|er, 1, 2)', '(Ana, correr, 1, 2)'],
    ['(Ana, fes|', '(Ana, festejar)'],
    ['(Ana, sonar, |)', '(Ana, sonar, olas.mp3)'],
    ['[cu|', '[cueva]'],
    ['[bosq|', '[bosque]'],
    ['(Caperu|', '(Caperucita, '],
    ['Tenacio (pic|', 'Tenacio (pícaro): '],
    ['(Ana, entr|', '(Ana, entrar, )'],
    ['(Ana, tembl|', '(Ana, temblar)'],
    ['(Ana, entrar, d|)', '(Ana, entrar, derecha)'],
    ['(Ana, sentir, as|', '(Ana, sentir, asustado)'],
    ['(Ana, sostener, ces|)', '(Ana, sostener, cesta)'],
    ['(Ana, mirar, T|)', '(Ana, mirar, Tenacio)'],
    ['@fondo noc|', '@fondo noche'],
    ['@ambiente ll|', '@ambiente lluvia'],
    ['@aspecto Ana, perr|', '@aspecto Ana, perro'],
    ['@aspecto Ana, perro, pelo ro|', '@aspecto Ana, perro, pelo rojo'],
    ['@actor Ana, a.png, con|', '@actor Ana, a.png, con ánimos'],
    ['@opcion Sí [u|', '@opcion Sí [una vez]'],
    ['{¿Y?: Ir=playa [co|}', '{¿Y?: Ir=playa [correcta]}'],
    ['[mar, |', '[mar, playa.svg]'],
    ['{¿Y?: Ir=pl|}', '{¿Y?: Ir=playa}'],
    ['{¿Y?:\nIr=|', '{¿Y?:\nIr=playa'],
    ['{¿Y?: Ir=playa [si tiene l|]}', '{¿Y?: Ir=playa [si tiene llave]}'],
    ['@ir casa v|', '@ir casa vieja'],
    ['@tit|', '@titulo '],
    ['  @junt|', '  @juntos\n  \n  @finjuntos'],
    ['Hay $m|', 'Hay $monedas'],
    ['@si visit|', '@si visitado '],
    ['@luchador Ana, ag|', '@luchador Ana, agilidad '],
    ['@batalla Ana, ganar=|', '@batalla Ana, ganar=playa'],
    ['@salida nort|', '@salida norte'],
    ['@cuando abrir l|', '@cuando abrir llave'],
  ]) {
    assert.equal(complete(typed), completed);
  }
});

test('it keeps quiet in prose, and once a name is whole', () => {
  for (const typed of [
    'Ana: Te|',
    'T|',
    '# (|',
    '@finsi|',
    '@ir playa|',
    '@ir Playa|',
    '@ir casa|',
    '{¿Y?: Ir=casa|',
    '(Ana, reir)|',
  ]) {
    assert.equal(complete(typed), undefined, typed);
  }
});

test('a fix mends the misspelt name alone, or writes the missing scene', async () => {
  const analysis = await analysed('[playa, a.png]\n{¿plaia?: plaia=plaia}', ['a.png']);
  const unknown = analysis.diagnostics.find(({ code }) => code === 'unknown-scene');
  assert.deepEqual(
    fixesFor(analysis, unknown, words.in('es')).map(({ edit }) => edited(analysis, [edit])),
    [
      '[playa, a.png]\n{¿plaia?: plaia=playa}',
      '[playa, a.png]\n{¿plaia?: plaia=plaia}\n\n[plaia, a.png]\nCuenta aquí qué pasa.',
    ],
  );
});
