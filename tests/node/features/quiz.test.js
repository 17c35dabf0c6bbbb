import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { answersOf, describeAnswer, goBack, saveFlaw } from '../../../src/guion.ts';
import { play, playOn, textsOf } from '../../support/play.js';
import { reopen, textsFrom, translatedReading } from './support.js';

const QUIZ = `[uno]
@elegir ¿Cuánto es 7 por 8?
@opcion 54
@opcion 56 [correcta]
@finelegir
{¿Sigues?: Sí=dos; No=fin}
[dos]
@preguntar Dime, ¿cuál es la capital de Perú? [correcta: Lima; Ciudad de Lima]
@si correcta
  ¡Bien!
@finsi
{¿Vuela la vaca?: Sí=dos; No=fin [correcta]}
[fin]`;
const scoreOf = ({ step }) => step.score && `${step.score.raw}/${step.score.max}`;
const scoreAfter = async (guion, answers) => scoreOf((await play(guion, answers)).reading);

describe('a quiz', () => {
  it('scores by itself, and only the questions that were asked', async () => {
    assert.equal(await scoreAfter(QUIZ, ['56', 'Sí', 'lima.', 'No']), '3/3');
    assert.equal(await scoreAfter(QUIZ, ['56', 'No']), '1/1');
    assert.equal(await scoreAfter('[p]\n@final\n{¿Y?: A=p [correcta]}', []), undefined);
  });

  it('counts only first tries, and an empty answer is none', async () => {
    const { steps, reading } = await play(QUIZ, ['54', 'Sí', ' ', 'Quito', 'Sí', 'Lima', 'No']);
    assert.deepEqual([scoreOf(reading), textsOf(steps)], ['0/3', ['¡Bien!']]);
  });

  it('gives no second first try by going back, nor by saving after it', async () => {
    const { reading } = await play(QUIZ, ['54']);
    const save = goBack(reading).save();
    assert.equal(saveFlaw(save), undefined);
    assert.equal(saveFlaw({ ...save, firstTries: [{}] }), 'bad-save');
    const again = await reopen(save, QUIZ);
    assert.equal(describeAnswer(again, 1).isFirstTry, false);
    playOn(again, ['56', 'No']);
    assert.equal(scoreOf(again), '0/1');
  });

  it('tells apart questions that read the same, calls of an action, and the sums of a drill', async () => {
    const ask = '@elegir ¿Verdad?\n@opcion Sí [correcta]\n@opcion No\n@finelegir\n';
    assert.equal(await scoreAfter(`[p]\n${ask}${ask}`, [1, 2]), '1/2');
    const action =
      '@accion sumar, q, r\n@preguntar ¿$q? [correcta: $r]\n@finaccion\n[p]\n(A, sumar, 1+1, 2)\n(A, sumar, 2+2, 4)';
    assert.equal(await scoreAfter(action, ['dos', '4']), '2/2');
    const drill =
      '@variable n = 0\n[p]\n@poner n += 1\n@preguntar ¿$n? [correcta $n]\n@si n < 3\n@ir p\n@finsi';
    assert.equal(await scoreAfter(drill, ['1', '7', '3']), '2/3');
  });

  it('passes at a share of what was asked, and leaves an @puntaje with a variable as it was', async () => {
    const endOf = async (head) =>
      (await play(`${head}\n${QUIZ}`, ['56', 'Sí', 'x', 'No'])).reading.step.score;
    assert.deepEqual(await endOf('@puntaje aprueba 60%'), { raw: 2, max: 3, passed: true });
    assert.equal((await endOf('@puntaje aprueba 70 %')).passed, false);
    assert.deepEqual(await endOf('@variable n = 4\n@puntaje n, de 9'), { raw: 4, max: 9, passed: true });
  });

  it('takes a right answer in either language, into a variable of any type', async () => {
    const guion = `@variable t = ""\n@variable n = 0\n@variable b = no\n[p]
@preguntar t, ¿Color? [correcta: rojo]\n@preguntar n, ¿Mil? [correcta: 1,000]\n@preguntar b, ¿Sí? [correcta: sí]\n$t $n`;
    const reading = await translatedReading(guion, { rojo: 'red' });
    assert.deepEqual(textsOf(playOn(reading, ['Red', 'muchos', 'one thousand', 1])), ['Red 1000']);
    assert.equal(scoreOf(reading), '3/3');
  });

  it('describes each answer, and lists them at the end', async () => {
    const { reading } = await play(QUIZ);
    const { id, ...told } = describeAnswer(reading, 0);
    const first = {
      question: '¿Cuánto es 7 por 8?',
      answer: '54',
      isRight: false,
      rightAnswers: ['56'],
      isFirstTry: true,
    };
    assert.deepEqual(told, { ...first, options: ['54', '56'] });
    playOn(reading, ['54', 'No']);
    assert.deepEqual(answersOf(reading), [
      { id, ...first },
      { question: '¿Sigues?', answer: 'No', options: ['Sí', 'No'], isFirstTry: true },
    ]);
  });

  it('keeps the points of a question that was reworded, and asks one that was replaced', async () => {
    const guion = (question) =>
      `@variable n = 0\n[p]\n@elegir ${question}\n@opcion 56 [correcta]\n@poner n += 5\n@finelegir\n{¿Fin?: Sí=q}\n[q]`;
    const save = (await play(guion('¿Cuánto es 7 por 8?'), [1])).reading.save();
    const reworded = await reopen(save, guion('¿Cuánto da 7 por 8, a ver?'));
    playOn(reworded, [1]);
    assert.deepEqual([reworded.step.variables, scoreOf(reworded)], [{ n: 5 }, '1/1']);
    assert.equal((await reopen(save, guion('¿Cuánto es 14 por 4?'))).step.question, '¿Cuánto es 14 por 4?');
  });
});

describe('[una vez]', () => {
  const GUION = `[p]
@elegir ¿Qué preguntas?
@opcion Su nombre [una vez]
@opcion Su edad [una vez] [si visitado p]
@finelegir
{¿Y?: Mirar=p [una vez]; Esperar=p [Una Vez]; Irse=q}
[q]`;
  const offers = (steps) => steps.flatMap(({ options }) => options?.join() ?? []);

  it('offers an option of either kind until it is taken', async () => {
    assert.deepEqual(offers((await play(GUION, [1, 1, 1, 1])).steps), [
      'Su nombre',
      'Mirar,Esperar,Irse',
      'Su edad',
      'Esperar,Irse',
      'Irse',
    ]);
  });

  it('is kept by a save, and undone by going back', async () => {
    const { reading } = await play(GUION, [1, 1, 1]);
    assert.deepEqual((await reopen(reading.save(), GUION)).step.options, ['Esperar', 'Irse']);
    assert.deepEqual(goBack(goBack(reading)).step.options, ['Mirar', 'Esperar', 'Irse']);
  });
});

it('+= and -= change a number, a text or a stat', async () => {
  const declared = '@variable n = 5\n@variable t = "a"\n@luchador Ana, vida 9';
  const lines =
    '@poner n += 2 * 3\n@poner n-=1 + 1\n@poner t += "b"\n@poner vida de Ana -= 4\n@poner n += vida de Ana\n$n $t';
  assert.deepEqual(await textsFrom(declared, lines), ['14 ab']);
});

describe('answers as children type them', () => {
  const isTaken = async (expected, typed) =>
    (await textsFrom('@variable r = ""', `@preguntar r, ¿?\n@si r = "${expected}"\nBien\n@finsi`, [typed]))
      .length > 0;
  for (const [expected, right, wrong] of [
    ["I don't know", ['I don’t know', 'i don´t know.', '«I don`t know»'], ['I dont know']],
    ['Lima', ['¡Lima!', '“lima”.', ' LIMA… '], ['Lima no', '.']],
    ['?', ['?'], ['!']],
    ['12', ['doce', '12 limones', 'Son 12.'], ['13', '12 o 13', 'no es 12', '1.2', '-12']],
    ['12 cm', ['12', 'doce cm'], ['12 km']],
    ['2,5', ['2.5'], ['25']],
    ['un gato', ['Un gato.'], ['un perro', '1']],
  ]) {
    it(expected, async () => {
      for (const typed of [...right, ...wrong])
        assert.equal(await isTaken(expected, typed), right.includes(typed), typed);
    });
  }

  it('a number, or else it is asked for again', async () => {
    const numberOf = async (typed) =>
      (await textsFrom('@variable n = 0', '@preguntar n, ¿?\n$n', [typed]))[0];
    for (const [number, ...ways] of [
      ['1500', '1.500', '1,500', '1 500', "1'500", 'mil quinientos', '$1500', '１５００'],
      ['12', 'Doce.', '12 limones', 'un total de 12', '12,0', 'twelve', 'doze', '12cm'],
      ['31', 'treinta y uno', 'treinta y un días', 'thirty-one', 'treintaiuno'],
      ['222', 'doscientas veintidós', 'two hundred and twenty two'],
      ['-3', '-3', '− 3', 'menos tres'],
      ['2000000', 'dos millones', '2.000.000'],
      ['1', 'una', 'un limón'],
      [undefined, 'muchos', '1.5', '3/4', '7 u 8', 'tres cuatro', 'doce y medio', 'una docena', '1e3', ''],
    ])
      for (const typed of ways) assert.equal(await numberOf(typed), number, typed);
  });

  it("the author's own texts compare as before", async () =>
    assert.deepEqual(await textsFrom('@variable t = "doce."', '@si t != "doce" y t != "12"\nOtro\n@finsi'), [
      'Otro',
    ]));
});
