import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { goBack, Reading, transcriptOf } from '../../../src/guion.ts';
import { play, playOn, storyOf, textsOf } from '../../support/play.js';
import { guionOf, reopen, textsFrom, translatedReading } from './support.js';

describe('expressions', () => {
  const DECLARED = '@variable Año = 7\n@variable t = “Sol”\n@variable nota = no\n@variable visitado = 2';
  for (const [written, expected] of [
    ['2 + 3 * 4', 14],
    ['(2 + 3) * 4', 20],
    ['10 - 3 - 2', 5],
    ['-7 / 2', -3],
    ['−7 % 3', -1],
    ['-1 / 2', 0],
    ['5 – -AÑO', 12],
    ['$año + ${año} # un comentario', 14],
    ['azar(4, 4)', 4],
    ['visitado + 1', 3],
    ['t + " y " + "luna"', 'Sol y luna'],
    ['"$t tiene $año, no \\$t"', 'Sol tiene 7, no $t'],
    ['t = " s ó L"', true],
    ['"año" = "ano"', false],
    ['"Ñu" < "oso" y "nube" < "ñu"', true],
    ['no < sí', true],
    ['año == 7 y no (año != 7 o año > 7 o año <= 6)', true],
    ['no año = 8', true],
    ['no nota y no', false],
    ['sí o sí y no', true],
    ['nota = no y año != 8', true],
    ['no no nota', false],
    ['año >= 7 Y año <= 7', true],
    ['no y 1 / 0 = 1', false],
    ['visitado p', false],
  ]) {
    it(`${written} is ${expected}`, async () => {
      const first = { number: '0', string: '""', boolean: 'no' }[typeof expected];
      const { reading } = await play(guionOf(`${DECLARED}\n@variable r = ${first}`, `@poner r = ${written}`));
      assert.equal(reading.step.variables.r, expected);
    });
  }

  it('azar gives every number between its ends, and no other', async () => {
    const story = await storyOf(guionOf('@variable n = azar(3, 1)', ''));
    const thrown = Array.from(
      { length: 40 },
      (_, seed) => playOn(new Reading(story, { seed })).at(-1).variables.n,
    );
    assert.deepEqual([...new Set(thrown)].sort(), [1, 2, 3]);
  });

  it('visitado is about earlier visits, by the longest name', async () => {
    const { steps } = await play(
      '[sala, s.png]\n@si visitado sala y no visitado sala y patio\nOtra vez\n@ir sala y patio\n@finsi\n@ir sala\n' +
        '[sala y patio]\n@si visitado "sala" y no visitado sala y patio\nFin\n@finsi',
    );
    assert.deepEqual(textsOf(steps), ['Otra vez', 'Fin']);
  });
});

describe('variables in texts and arguments', () => {
  it('go in by their whole name, and any other $ is plain', async () => {
    const declared = '@variable n = 3\n@variable ya = sí\n@variable constructor = "c"';
    assert.deepEqual(await textsFrom(declared, '$n ${n}0 $nada $N. \\$n $ya $constructor $toString'), [
      '3 30 $nada 3. $n sí c $toString',
    ]);
  });

  it('go into numbers, files, actors, thoughts, pauses and decisions', async () => {
    const { steps } = await play(
      '@variable n = 200\n@variable f = "capa"\n@variable quien = "Leo"\n[p, $f.png]\nLeo: Hola\n' +
        '(Ana, caminar, $n, -${n})\n(Ana, disfraz, $f.png)\n(Ana, seguir_a, $quien)\n($quien, pensar, $n, sí)\n' +
        '@pausa $n\n@musica $f.mp3\n{¿${n}?: Dar $n=p}',
    );
    assert.equal(steps[0].background, 'capa.png');
    assert.deepEqual(
      steps.slice(2, 6).map(({ actor, args }) => [actor, ...args]),
      [
        ['Ana', 200, -200],
        ['Ana', 'capa.png'],
        ['Ana', 'Leo'],
        ['Leo', '200, sí'],
      ],
    );
    assert.deepEqual(steps.slice(6), [
      { type: 'pause', seconds: 200 },
      { type: 'music', file: 'capa.mp3' },
      { type: 'decision', question: '¿200?', options: ['Dar 200'] },
    ]);
  });

  it('an actor named by a variable keeps its picture and shows the name', async () => {
    const guion = guionOf(
      '@variable yo = ""\n@actor $yo, nina.png',
      '@preguntar yo, ¿Quién?\nLeo: Hola\n$yo: Hola',
    );
    const { steps } = await play(guion, ['Leo']);
    assert.deepEqual(steps.at(-2), { type: 'say', actor: '$yo', label: 'Leo', text: 'Hola' });
  });
});

describe('@preguntar', () => {
  it('asks again until a number is one', async () => {
    const { steps } = await play(guionOf('@variable n = 0', '@preguntar n, ¿Cuántos, eh?\n$n'), [
      'muchos',
      '1,5',
      '',
      ' −12 ',
    ]);
    assert.deepEqual(
      steps.flatMap(({ question }) => question ?? []),
      ['¿Cuántos, eh?', ...Array(3).fill('Escribe un número entero, como 7. ¿Cuántos, eh?')],
    );
    assert.deepEqual(textsOf(steps), ['-12']);
  });

  it('offers sí and no, and takes no text as the first value', async () => {
    const lines = '@preguntar b, ¿Vienes?\n@preguntar t, ¿Nombre?\n$b $t';
    assert.deepEqual(await textsFrom('@variable b = no\n@variable t = "Luna"', lines, ['sí', '  ']), [
      'sí Luna',
    ]);
  });

  it('what the reader types is only ever text', async () => {
    const story = await storyOf(
      guionOf(
        '@variable t = "x"\n@variable n = 1\n@variable copia = ""\n@accion decir, algo\n$actor: <$algo>\n@finaccion',
        '@preguntar t, ¿Qué?\n<$t>\n(Ana, decir, $t)\n(Ana, pensar, <$t>)\n@poner copia = "<$t" + ">"\n$copia',
      ),
    );
    const pieces = fc.constantFrom(
      '$n',
      '${t}',
      '$algo',
      '\\$',
      '$&',
      '{0}',
      '<b>',
      '"',
      ',',
      ')',
      '@ir p',
      'a',
    );
    fc.assert(
      fc.property(fc.array(pieces, { minLength: 1 }), (typed) => {
        const steps = playOn(new Reading(story), [typed.join('')]);
        assert.deepEqual(textsOf(steps), Array(4).fill(`<${typed.join('')}>`));
      }),
      { seed: 5 },
    );
  });
});

describe('@elegir', () => {
  it('is passed over with no option showing, as a decision is', async () => {
    const lines = '@elegir ¿Y?\n@opcion A [si no]\nA\n@finelegir\n{¿Y?: B=p [si no]}\nFin';
    assert.deepEqual(await textsFrom('', lines), ['Fin']);
  });

  it('can be gone back to, with the variables as they were', async () => {
    const lines = '@elegir ¿Y?\n@opcion A\n@poner n = n + 1\n@opcion B\n@poner n = n + 10\n@finelegir\n$n';
    const { reading } = await play(guionOf('@variable n = 0', lines), ['A']);
    assert.deepEqual(textsOf(playOn(goBack(reading), ['B'])), ['10']);
  });
});

describe('@puntaje', () => {
  for (const [written, score] of [
    ['n, de 10, aprueba 6', { raw: 6, max: 10, passed: true }],
    ['n, de 10, aprueba 7', { raw: 6, max: 10, passed: false }],
    ['n', { raw: 6, max: 100, passed: true }],
  ]) {
    it(`${written} ends with its score and has no going back`, async () => {
      const { reading } = await play(
        guionOf(`@puntaje ${written}\n@variable n = 0`, '@preguntar n, ¿Nota?'),
        ['6'],
      );
      assert.deepEqual(reading.step, { type: 'end', ending: 'p', variables: { n: 6 }, score });
      assert.equal(goBack(reading), undefined);
    });
  }
});

describe('@accion', () => {
  it('takes arguments in any place, and adds only real names to the cast', async () => {
    const { story, steps } = await play(
      '@variable n = 0\n@objeto pan\n@accion viajar, x, cosa, lugar, frase\n($actor, caminar, $x, 300)\n' +
        '@poner n = n + $x\n@dar $cosa\n@si tiene $cosa\n$actor (feliz): $frase $n\n@finsi\n{¿Y?: A $lugar=$lugar}\n@finaccion\n' +
        '[p, p.png]\n(El gran rey del bosque, viajar, 120, pan, mar, Hola, mundo)\n[mar]\nFin',
      ['A mar'],
    );
    assert.deepEqual(steps[1].args, [120, 300]);
    assert.deepEqual(steps[3], {
      type: 'say',
      actor: 'El gran rey del bosque',
      text: 'Hola, mundo 120',
      mood: 'feliz',
    });
    assert.equal(steps.at(-1).ending, 'mar');
    assert.deepEqual([...story.actors.keys()], ['elgranreydelbosque']);
  });

  it('may call another, or itself while a condition holds', async () => {
    const declared =
      '@variable n = 3\n@accion contar, otro\n@si n > 0\n($actor, decir, $n)\n@poner n = n - 1\n($otro, contar, $actor)\n@finsi\n' +
      '@finaccion\n@accion decir, algo\n$actor dice $algo\n@finaccion';
    assert.deepEqual(await textsFrom(declared, '(Ana, contar, Leo)'), [
      'Ana dice 3',
      'Leo dice 2',
      'Ana dice 1',
    ]);
  });
});

describe('translation', () => {
  it('comes first, and then variables and arguments go in', async () => {
    const guion = guionOf(
      '@variable color = "rojo"\n@accion saludar, amigo\n$actor: Hola, $amigo, vas de $color\n@finaccion',
      '(Ana, saludar, Gato)',
    );
    const pairs = { 'Hola, $amigo, vas de $color': 'In $color, $amigo!', rojo: 'red', Gato: 'Cat' };
    assert.deepEqual(textsOf(playOn(await translatedReading(guion, pairs))), ['In red, Cat!']);
  });

  it('lets a riddle be answered in either language, and leaves what is typed alone', async () => {
    const guion = guionOf('@variable r = ""', '@preguntar r, ¿Qué?\n@si r = "eco"\n$r!\n@finsi');
    for (const typed of ['eco', 'Echo']) {
      assert.deepEqual(textsOf(playOn(await translatedReading(guion, { eco: 'echo' }), [typed])), [
        `${typed}!`,
      ]);
    }
  });
});

describe('a save', () => {
  const scenes = (line) =>
    `[a, a.png]\n@preguntar t, ¿Nombre?\n@poner n = n + n\n@ir b\n[b]\n{${line}: Fin=a}`;
  const BEFORE = `@variable viejo = 1\n@variable n = 4\n@variable t = ""\n${scenes('¿Y?')}`;

  it('opens after variables are added, removed, moved and retyped', async () => {
    const { reading } = await play(BEFORE, ['Eva']);
    const after = `@variable t = ""\n@variable nuevo = sí\n@variable n = "ene"\n${scenes('$t $nuevo $n $viejo')}`;
    assert.equal((await reopen(reading.save(), after)).step.type, 'scene');
    assert.equal(playOn(await reopen(reading.save(), after)).at(-1).question, 'Eva sí ene $viejo');
  });

  it('opens whatever has become of its memory', async () => {
    const save = (await play(BEFORE, ['Eva'])).reading.save();
    for (const junk of [null, 7, 'x', [], { variables: [null, ['n', 1.5], 3], visited: {} }]) {
      save.checkpoints.at(-1).state.features.logic = junk;
      const { state, step } = await reopen(save, BEFORE);
      assert.equal(step.question, '¿Y?');
      assert.deepEqual(state.features.logic.variables, [
        ['viejo', 1],
        ['n', 4],
        ['t', ''],
      ]);
    }
  });

  it('keeps what was typed for the transcript', async () => {
    const { reading } = await play(BEFORE, ['Eva']);
    assert.deepEqual(
      transcriptOf(await reopen(reading.save(), BEFORE)).flatMap(({ answer }) => answer ?? []),
      ['Eva'],
    );
  });
});

describe('declarations', () => {
  it('may end in a comment', async () => {
    const declared = '@variable n = 2\n@puntaje n, de 5 # nota\n@accion ver, x # mira\n$x\n@finaccion';
    const { steps } = await play(guionOf(declared, '(Ana, ver, sol)'));
    assert.deepEqual([textsOf(steps), steps.at(-1).score.max], [['sol'], 5]);
  });

  it('of an action give its arguments to a reaction, which runs after the call', async () => {
    const action = '@accion botón, x\n@cuando pulsar Ver\n$actor: ¡Mi $x!\n@fincuando\n@finaccion';
    assert.deepEqual(await textsFrom(action, '(Ana, botón, pan)\n@explorar', ['Ver']), ['¡Mi pan!']);
  });
});
