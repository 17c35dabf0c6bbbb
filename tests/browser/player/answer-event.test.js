import { expect } from '@open-wc/testing';
import { FORK, mount, readOn, start, until, untilBar, useSite } from './stagehand.js';

useSite();

const QUIZ = `@id quiz
[a, playa.svg]
{¿Dos y dos?: 3=b; 4=b [correcta]}
[b]
@preguntar ¿Capital de Perú? [correcta: Lima]
{¿Ya?: Sí=fin; No=fin}
[fin]
@final Fin`;

function hear(player) {
  const heard = [];
  player.addEventListener('cuento-answer', ({ detail }) => heard.push(detail));
  return heard;
}

it('cuento-answer tells each answer, whether it was right and the time that it took', async () => {
  const player = await start(QUIZ);
  const heard = hear(player);
  await readOn(player);
  const since = performance.now();
  await until(() => performance.now() - since > 60);
  await readOn(player, 0);
  for (const typed of [' ', 'lima.']) player.answer(typed);
  await readOn(player, 1);

  expect(heard.map(({ question, answer, isRight }) => [question, answer, isRight])).to.deep.equal([
    ['¿Dos y dos?', '3', false],
    ['¿Capital de Perú?', 'lima.', true],
    ['¿Ya?', 'No', undefined],
  ]);
  const { readingId } = player.save();
  expect(heard[0]).to.deep.include({ storyId: 'quiz', readingId, options: ['3', '4'], rightAnswers: ['4'] });
  expect(heard[0].seconds).to.be.at.least(0.05);
});

it('restoring and going back fire none, and a second try says that it is one', async () => {
  const player = await start(QUIZ);
  await readOn(player, 0);
  player.answer('Quito');
  const heard = hear(player);
  expect(await player.restore(player.save())).to.equal(true);
  await player.back();
  expect(heard).to.deep.equal([]);
  player.answer('Lima');
  expect(heard.map(({ isRight, isFirstTry }) => [isRight, isFirstTry])).to.deep.equal([[true, false]]);
});

it('an answer given before the late code has come is told once', async () => {
  const player = await mount(FORK);
  const heard = hear(player);
  player.play();
  await until(() => player.status === 'playing');
  while (player.status === 'playing') player.next();
  player.choose(0);
  expect(player.player.parts.loaded).to.equal(false);
  await untilBar(player);
  await readOn(player, 1);
  expect(heard.map(({ answer }) => answer)).to.deep.equal(['Al mar', 'Bucear']);
});
