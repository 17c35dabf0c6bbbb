import { expect } from '@open-wc/testing';
import {
  actor,
  all,
  boxOf,
  FILES,
  FORK,
  line,
  mount,
  next,
  one,
  part,
  readOn,
  start,
  textOf,
  until,
  useSite,
} from './stagehand.js';

useSite();

const LONG =
  'Había una vez un faro que no quería despertar, por más que tocaran todas las sirenas del puerto. ';
const cast = (ana, beto) => `[a, playa.svg]\n(Ana, posicionar, ${ana})\n(Beto, posicionar, ${beto})\n`;
const moves = (player) => player.shadowRoot.getAnimations().filter((it) => !(it instanceof CSSAnimation));
const properties = (player) =>
  new Set(moves(player).flatMap(({ effect }) => Object.keys(effect.getKeyframes()[0])));

async function staged(guion, options) {
  const player = await start(guion, options);
  await until(() => actor(player, 'Ana') && actor(player, 'Beto'));
  await player.updateComplete;
  return player;
}

/** Paused at the start of what follows a first line. */
async function acting(lines, options) {
  const player = await staged(`${cast('500, 400', '800, 480')}Ya\n${lines}\nListo`, options);
  player.pause();
  await next(player);
  return player;
}

function expectFacesClear(player, element) {
  const box = boxOf(element);
  for (const name of ['Ana', 'Beto']) {
    const { left, right, top, height } = boxOf(actor(player, name).closest('.figure'));
    const hides = box.left < right && box.right > left && box.top < top + height / 2 && box.bottom > top;
    expect(hides, `hides ${name}`).to.equal(false);
  }
}

describe('an action', () => {
  const LOOKS = {
    'caminar, 100, 400': 'translate rotate',
    'correr, 100, 400': 'translate rotate',
    'saltar, 100, 400': 'translate scale',
    volverse_loco: 'rotate .dizzy',
    reir: 'translate .laughingFace',
    llorar: 'scale .cryingFace',
    'seguir_a, Beto': 'translate',
    hablar_infinitivo: 'rotate .caption',
    hablar_normal: 'translate .caption',
    'sonar, ola.mp3': '.notes .caption',
    bailar: 'rotate translate .notes',
    'pensar, Hum': 'rotate .thought',
    desaparecer: 'opacity .puff',
    'tamaño, 50': 'scale',
    'disfraz, capa.svg': 'scale .puff',
  };
  for (const [action, looks] of Object.entries(LOOKS)) {
    it(`${action} can be seen, moves no layout, pauses, and leaves nothing when skipped`, async () => {
      const player = await acting(`(Ana, ${action})`);
      for (const look of looks.split(' '))
        expect(look[0] === '.' ? !!one(player, look) : properties(player).has(look), look).to.equal(true);
      for (const name of ['left', 'top', 'width', 'height'])
        expect(properties(player).has(name)).to.equal(false);
      expect(moves(player).every(({ playState }) => playState === 'paused')).to.equal(true);
      await next(player);
      expect([moves(player).length, all(player, '.effect').length]).to.eql([0, 0]);
      expect(!actor(player, 'Ana')).to.equal(action === 'desaparecer');
    });
  }

  it('runs three times as fast as it walks, facing where it goes', async () => {
    const lengths = [];
    for (const [action, x] of [
      ['caminar', 100],
      ['correr', 900],
    ]) {
      const player = await acting(`(Ana, ${action}, ${x}, 400)`, {
        attributes: 'storage="none" story-id=' + action,
      });
      lengths.push(moves(player)[0].effect.getComputedTiming().endTime);
      expect(getComputedStyle(actor(player, 'Ana')).transform.includes('-1')).to.equal(x < 500);
    }
    expect(lengths[0] / lengths[1]).to.be.closeTo(3, 0.1);
  });

  it('comes in front of another actor only on passing it', async () => {
    const player = await acting('(Ana, caminar, 800, 600)');
    const depth = (name) => +getComputedStyle(actor(player, name).closest('.figure')).zIndex;
    expect(depth('Ana')).to.be.below(depth('Beto'));
    await next(player);
    expect(depth('Ana')).to.be.above(depth('Beto'));
  });

  it('runs beside others in @juntos, and the story goes on after the longest', async () => {
    const player = await acting('@juntos\n(Ana, correr, 400, 400)\n(Beto, tamaño, 50)\n@finjuntos');
    expect(new Set(moves(player).map(({ effect }) => effect.target.closest('.figure'))).size).to.equal(2);
    player.play();
    await until(() => line(player) === 'Listo');
  });

  it('is told in words with reduced motion, and one background shows', async () => {
    const player = await acting('@juntos\n(Ana, bailar)\n(Beto, reir)\n@finjuntos\n@ir b\n[b, mar.svg]', {
      settings: { motion: 'reduced' },
    });
    expect(player.shadowRoot.getAnimations()).to.eql([]);
    expect(all(player, '.caption').map(textOf)).to.eql(['Ana baila.', 'Beto se ríe.']);
    await next(player);
    await until(
      () =>
        all(player, '.background')
          .map(({ src }) => src)
          .join() === FILES.get('mar.svg'),
    );
  });

  it('has a stand-in with the name for a missing picture, also after a costume', async () => {
    const player = await start('[a]\nZut: Hola\n(Zut, disfraz, capa.svg)\n(Zut, disfraz)');
    for (const isDressed of [false, true, false]) {
      await until(
        () =>
          !!actor(player, 'Zut') === isDressed && (textOf(one(player, '.stand-in')) === 'Zut') !== isDressed,
      );
      await next(player);
    }
  });
});

describe('words on the stage', () => {
  for (const place of ['0, 0', '1000, 0', '0, 700', '1000, 700', '500, 350']) {
    for (const [text, textSize] of [
      ['Hola', 'normal'],
      [LONG, 'normal'],
      [LONG.repeat(3), 'huge'],
    ]) {
      it(`${text.length} ${textSize} letters said at ${place} stay in the player and hide no face`, async () => {
        const player = await staged(`${cast(place, '700, 300')}Ana: ${text}`, { settings: { textSize } });
        const bubble = part(player, 'bubble');
        const isBelow = !!one(player, '.below');
        const [box, room] = [boxOf(bubble), boxOf(isBelow ? part(player, 'panel') : part(player, 'stage'))];
        expect(
          Math.min(
            box.left - room.left,
            room.right - box.right,
            box.top - room.top,
            room.bottom - box.bottom,
          ),
        ).to.be.at.least(0);
        expectFacesClear(player, bubble);
        if (textSize === 'normal') expect(isBelow).to.equal(false);
        const [tail, speaker] = [boxOf(bubble.querySelector('svg')), boxOf(actor(player, 'Ana'))];
        expect(Math.max(speaker.left - tail.right, tail.left - speaker.right)).to.be.below(20);
      });
    }
  }

  it('go under a narrow stage, at 16 px or more', async () => {
    const player = await staged(`${cast('0, 0', '700, 300')}Ana: ${LONG}`, { width: 320 });
    expect(boxOf(part(player, 'bubble')).top).to.be.at.least(boxOf(part(player, 'stage')).bottom);
    expect(parseFloat(getComputedStyle(part(player, 'speaker')).fontSize)).to.be.at.least(16);
  });

  for (const places of [
    ['300, 600', '700, 600'],
    ['300, 100', '700, 100'],
    ['500, 100', '500, 600'],
  ]) {
    it(`keep narration and captions clear of faces at ${places.join(' and ')}`, async () => {
      const player = await staged(`${cast(...places)}(Ana, sonar, ola.mp3)\n${LONG.repeat(2)}`);
      expectFacesClear(player, part(player, 'narration'));
      const [caption, words] = [boxOf(part(player, 'captions')), boxOf(part(player, 'narration'))];
      expect(caption.bottom <= words.top || caption.top >= words.bottom).to.equal(true);
    });
  }

  for (const places of [
    ['300, 480', '700, 480'],
    ['120, 350', '300, 350'],
    ['400, 600', '600, 600'],
  ]) {
    it(`keep the end card clear of faces at ${places.join(' and ')}`, async () => {
      const player = await staged(cast(...places));
      expectFacesClear(player, part(player, 'ending'));
    });
  }
});

describe('pictures', () => {
  const isLoaded = (player, name) => player.player.store.session.loaded.pictures.get(name);

  it('of the first scene load while the cover shows, and the next ones while it plays', async () => {
    const player = await mount(`@portada capa.svg\n${FORK}`);
    await until(() => isLoaded(player, 'Ana') && isLoaded(player, 'playa.svg'));
    expect(isLoaded(player, 'mar.svg')).to.equal(undefined);
    player.play();
    await until(() => isLoaded(player, 'mar.svg') && isLoaded(player, 'Beto'));
    await readOn(player);
  });
});
