import { expect } from '@open-wc/testing';
import {
  all,
  boxOf,
  FILES,
  next,
  one,
  readOn,
  start,
  textOf,
  until,
  useBuiltArt,
  useSite,
} from '../player/stagehand.js';

useSite();
useBuiltArt();

const imageOf = (player, name) => one(player, `img[part~=actor][alt^="${name}"]`);
const figureOf = (player, name) => imageOf(player, name).closest('.figure');
const untilMood = (player, name, mood) =>
  until(() => imageOf(player, name)?.src.split('#')[1] === mood && imageOf(player, name));
const background = (player) => all(player, '.background').at(-1)?.src.split('/').at(-1);
const animated = (player, selector) => one(player, selector)?.getAnimations().length;

describe('a built-in actor', () => {
  it('has its description, its own height, and its feet on the same ground as the rest', async () => {
    const player = await start(
      '@describir Oso, Un oso goloso\n[a]\n(Oso, posicionar, 200, 480)\n(Ratón, posicionar, 500, 480)\n(Ana, posicionar, 800, 480)\nYa',
    );
    await until(() => all(player, 'img[part~=actor]').length === 3);
    const [bear, mouse, own] = ['Oso', 'Ratón', 'Ana'].map((name) => boxOf(figureOf(player, name)));
    expect(bear.height).to.be.above(2 * mouse.height);
    for (const { bottom } of [bear, mouse]) expect(bottom).to.be.closeTo(own.bottom, 1);
    expect(imageOf(player, 'Oso').alt).to.equal('Oso: Un oso goloso');
    expect(imageOf(player, 'Ratón').alt).to.match(/^Ratón: un ratón/);
    expect(imageOf(player, 'Ana').src).to.equal(FILES.get('Ana.svg'));
  });

  it('shows a line’s mood, a lasting one and a laugh on its face', async () => {
    const player = await start(
      '[a]\n(Lobo, sentir, triste)\nLobo (pícaro): Je\nLobo: Ay\n(Lobo, reir)\n(Lobo, sentir, normal)\nFin',
    );
    player.pause();
    for (const mood of ['picaro', 'triste', 'feliz', undefined]) {
      await untilMood(player, 'Lobo', mood);
      expect(all(player, '.effect, .mood-sign')).to.eql([]);
      await next(player);
    }
  });

  it('blinks, and moves its mouth only while it speaks', async () => {
    const player = await start(`[a]\nLobo: ${'Bla bla. '.repeat(99)}\nSilencio`);
    await until(() => animated(player, '.parpados') && animated(player, '.boca'));
    await next(player);
    expect(animated(player, '.boca')).to.equal(0);
    player.pause();
    await until(() => !animated(player, '.parpados'));
  });

  it('walks in from out of sight, holds a thing, and walks out', async () => {
    const player = await start(
      '@actor Lobo\n[a]\n(Lobo, sostener, cesta)\nUno\n(Lobo, salir, derecha)\n(Lobo, entrar, izquierda)\n(Lobo, soltar)\nFin',
    );
    await until(() => one(player, 'img.in-hand')?.alt.startsWith('una cesta'));
    const stage = boxOf(one(player, '.stage'));
    player.pause();
    await next(player);
    for (const animation of figureOf(player, 'Lobo').getAnimations()) animation.finish();
    expect(boxOf(figureOf(player, 'Lobo')).left).to.be.at.least(stage.right);
    await next(player);
    expect(boxOf(figureOf(player, 'Lobo')).right).to.be.at.most(stage.left);
    await readOn(player);
    expect(boxOf(figureOf(player, 'Lobo')).left).to.be.at.least(stage.left);
    expect(one(player, '.in-hand')).to.equal(null);
  });
});

describe('an author’s own actor', () => {
  it('shows a mood by a listed file, or else by a sign', async () => {
    const files = new Map([...FILES, ['ana-asustada.svg', FILES.get('capa.svg')]]);
    const player = await start('[a]\nAna (asustada): Ay\nAna (feliz): Uf\nAna: Ya', { files });
    for (const [file, sign] of [['capa.svg'], ['Ana.svg', 'feliz'], ['Ana.svg']]) {
      await until(
        () =>
          imageOf(player, 'Ana')?.src === FILES.get(file) && one(player, '.mood-sign')?.dataset.mood === sign,
      );
      await next(player);
    }
  });

  it('shows it by a fragment with `con ánimos`, in a costume too', async () => {
    const player = await start(
      '@actor Ana, Ana.svg, con ánimos\n[a]\n(Ana, disfraz, capa.svg)\nAna (triste): Ay',
    );
    await until(() => imageOf(player, 'Ana')?.src === `${FILES.get('capa.svg')}#triste`);
  });

  it('is mirrored the other way with `mira izquierda`, and holds a tag for a thing with no picture', async () => {
    const player = await start(
      '@actor Ana, Ana.svg, mira izquierda\n[a]\n(Ana, posicionar, izquierda)\n(Ana, sostener, astrolabio)\nYa',
    );
    await until(() => textOf(one(player, '.in-hand')) === 'astrolabio' && imageOf(player, 'Ana'));
    expect(getComputedStyle(imageOf(player, 'Ana')).transform).to.include('-1');
  });
});

describe('the scenery', () => {
  it('follows the scenes’ names and @fondo, and a scene that names no place keeps the way in', async () => {
    const player = await start(
      '[cueva]\n{¿?: a=duda; b=río}\n[río]\n{¿?: a=duda}\n[duda]\n{¿?: a=fin}\n[fin]\n@fondo noche\nFin',
    );
    for (const [file, choice] of [['cueva.svg', 1], ['rio.svg', 0], ['rio.svg', 0], ['noche.svg']]) {
      await until(() => background(player) === file);
      await readOn(player, choice);
    }
  });

  it('keeps the rain out of a room, and has it again outside', async () => {
    const player = await start(
      '[patio]\n@ambiente lluvia\nUno\n@ir aula\n[aula]\nDos\n@ir parque\n[parque]\nTres',
    );
    await until(() => one(player, '.ambience'));
    await next(player);
    await until(() => background(player) === 'aula.svg' && !one(player, '.ambience'));
    await next(player);
    await until(() => background(player) === 'parque.svg' && one(player, '.ambience'));
  });

  it('gives no stand-in to those who speak all at once', async () => {
    const player = await start('[a]\nTodos: Hola\nZuzo: Adiós');
    await next(player);
    await until(() => one(player, '.stand-in'));
    expect(all(player, '.stand-in b').map((it) => it.textContent)).to.eql(['Zuzo']);
  });

  for (const motion of ['full', 'reduced']) {
    it(`has each ambience, with ${motion} motion`, async () => {
      const kinds = ['lluvia', 'nieve', 'noche', 'niebla', 'hojas', 'estrellas'];
      const lines = kinds.map((kind) => `@ambiente ${kind}\nYa`).join('\n');
      const player = await start(`[a]\n(Lobo, posicionar, centro)\n${lines}\n@ambiente no\nFin`, {
        settings: { motion },
      });
      await until(() => one(player, '.parpados'));
      for (const kind of kinds) {
        expect(all(player, '.ambience').map(({ dataset }) => dataset.ambience)).to.eql([kind]);
        if (motion === 'reduced') expect(player.shadowRoot.getAnimations()).to.eql([]);
        else expect(all(player, '.ambience *').some((it) => it.getAnimations().length)).to.equal(true);
        await next(player);
      }
      expect(one(player, '.ambience')).to.equal(null);
    });
  }
});
