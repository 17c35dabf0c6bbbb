import { expect } from '@open-wc/testing';
import { button, mount, one, part, start, textOf, until, useSite } from './stagehand.js';

useSite();

const QUIZ = `@id quiz
[a, playa.svg]
{¿Dos y dos?: 3=b; 4=b [correcta]}
[b]
{¿Ya?: Sí=amigos}
[amigos]
@final Amigos`;

const untilAsked = (player, question) => until(() => textOf(one(player, '#question')) === question);

it("a quiz's first try outlives a save and going back, and its ending has its name", async () => {
  const first = await start(QUIZ);
  await untilAsked(first, '¿Dos y dos?');
  first.choose(0);
  await untilAsked(first, '¿Ya?');
  first.remove();

  const player = await mount(QUIZ);
  await until(() => button(player, 'Continuar'));
  button(player, 'Continuar').click();
  await untilAsked(player, '¿Ya?');
  await player.back();
  await untilAsked(player, '¿Dos y dos?');
  player.choose(1);
  await untilAsked(player, '¿Ya?');
  player.choose(0);
  await until(() => part(player, 'score'));
  expect(textOf(part(player, 'score'))).to.equal('Tu puntaje 0 de 1');
  expect(textOf(one(player, '.ending'))).to.include('Fin: Amigos');
});
