import { expect } from '@open-wc/testing';
import { all, button, mount, next, one, part, readOn, start, textOf, until, useSite } from './stagehand.js';

useSite();

describe('a question', () => {
  const RIDDLE = '@id rana\n@variable r = ""\n[a]\nAna: Hola\nBeto: Blanca por dentro\n';

  for (const [kind, lines] of Object.entries({
    typed: '@preguntar r, ¿Qué es?',
    chosen: '@elegir ¿Qué es?\n@opcion Pera\n@opcion Uva\n@finelegir',
  })) {
    it(`whose answer is ${kind} keeps the line before it in view, after a reload too`, async () => {
      const first = await start(RIDDLE + lines);
      await readOn(first);
      first.remove();
      const player = await start(RIDDLE + lines);
      await until(() => part(player, 'question'));
      expect(textOf(part(player, 'question'))).to.match(/^Beto: Blanca por dentro ¿Qué es\?/);
    });
  }

  it('that only leads on does not, and its options take --cuento-radius', async () => {
    const player = await start('[a]\nHola\n{¿Vas?: Sí=a}');
    player.style.setProperty('--cuento-radius', '3px');
    await readOn(player);
    expect(textOf(part(player, 'question'))).to.equal('¿Vas? Sí');
    expect(getComputedStyle(part(player, 'option')).borderRadius).to.equal('3px');
  });

  it('can be answered before any late code has come', async () => {
    const player = await mount('[a]\n{¿Vas?: Sí=b}\n[b]\nVoy');
    player.play();
    await player.updateComplete;
    expect([player.player.parts.loaded, textOf(part(player, 'option'))]).to.eql([false, 'Sí']);
  });
});

describe('points', () => {
  const shown = (player) => [one(player, '.points .change'), one(player, '.points .total b')].map(textOf);

  it('show as they are won and lost', async () => {
    const player = await start(
      '@variable n = 0\n@puntaje n\n[a]\nUno\n@poner n = 3\nDos\nTres\n@poner n = 2\nCuatro',
    );
    const seen = [shown(player)];
    while (seen.length < 4) seen.push((await next(player), shown(player)));
    expect(seen).to.eql([
      [undefined, '0'],
      ['+3', '3'],
      [undefined, '3'],
      ['−1', '2'],
    ]);
  });

  it('of a quiz with right options show too, and its ending has the score', async () => {
    const player = await start('[a]\n@elegir ¿Dos?\n@opcion Sí [correcta]\n@opcion No\n@finelegir\nBien');
    player.choose(0);
    await player.updateComplete;
    expect(shown(player)).to.eql(['+1', '1']);
    await next(player);
    expect(textOf(part(player, 'score'))).to.include('1 de 1');
  });
});

it('emphasis shows in a bubble, in narration, in a question and in the transcript', async () => {
  const player = await start('[a]\nAna: ¡Qué **dientes** tiene!\nEra *muy* tarde.\n{¿Vas **ya**?: Sí=a}');
  const marked = (within) =>
    all(player, `${within} :is(strong, em)`).map((it) => `${it.localName} ${textOf(it)}`);
  const seen = marked('.panel');
  while (seen.length < 3 && player.status === 'playing') seen.push(...(await next(player), marked('.panel')));
  expect(seen).to.eql(['strong dientes', 'em muy', 'strong ya']);
  button(player, 'Lo que pasó').click();
  await until(() => one(player, '.transcript'));
  expect(marked('.transcript')).to.eql(seen);
});
