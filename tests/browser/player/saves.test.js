import { expect } from '@open-wc/testing';
import {
  actor,
  all,
  button,
  FILES,
  FORK,
  heard,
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

const KEY = 'cuento:save:["","playa"]';

async function leaveAtSea(options) {
  const player = await start(FORK, options);
  await readOn(player);
  player.choose(0);
  player.remove();
  return player.save();
}

async function transcript(player) {
  button(player, 'Lo que pasó').click();
  await until(() => one(player, '.transcript'));
  return all(player, '.transcript li').map(textOf);
}

describe('coming back', () => {
  it('finds the stage and the way of speaking as they were', async () => {
    const guion =
      '@id x\n[a, playa.svg]\n(Ana, disfraz, capa.svg)\n(Ana, hablar_infinitivo)\n(Ana, caminar, 200, 300)\n{¿Vas?: Sí=b}\n[b, mar.svg]\nAna: Quiero comer\nAna: Me voy';
    const first = await start(guion);
    await readOn(first);
    first.choose(0);
    await until(() => line(first) === 'Ana: Querer comer');
    first.remove();
    const player = await mount(guion);
    button(player, 'Continuar').click();
    await until(
      () => line(player) === 'Ana: Querer comer' && actor(player, 'Ana')?.src === FILES.get('capa.svg'),
    );
    await until(() => all(player, '.background').at(-1).src === FILES.get('mar.svg'));
    expect(actor(player, 'Ana').closest('.figure').style.cssText)
      .to.include('left: 13cqw')
      .and.include('--top: 19cqw');
    await next(player);
    expect(line(player)).to.equal('Ana: Ir');
  });

  it('may start over, and a finished story has nothing to continue', async () => {
    await leaveAtSea();
    const player = await mount(FORK);
    for (const name of ['Empezar de nuevo', 'No, me quedo', 'Empezar de nuevo']) {
      await until(() => button(player, name));
      button(player, name).click();
      await player.updateComplete;
    }
    await until(() => button(player, 'Sí, desde el principio'));
    expect([player.status, localStorage[KEY].includes('Al agua')]).to.eql(['ready', true]);
    button(player, 'Sí, desde el principio').click();
    await until(() => line(player) === 'Ana: Hola');
    await readOn(player, 1);
    expect(button(await mount(FORK), 'Empezar')).to.exist;
  });

  it('says once that the scene is gone, until the reader is past the one that remains', async () => {
    await leaveAtSea();
    const player = await start('@id playa\n[otra]\nUno\nDos\n@ir fin\n[fin]\nTres');
    await until(() => part(player, 'notice'));
    const notice = part(player, 'notice');
    expect(textOf(notice)).to.include('tu escena ya no está');
    await next(player);
    expect(notice.isConnected).to.equal(true);
    await next(player);
    expect(notice.isConnected).to.equal(false);
  });

  it('keeps the points of a reworded question, and says so when it must ask again', async () => {
    const quiz = (question) =>
      `@id playa\n@variable n = 0\n@puntaje n\n[a]\n@elegir ${question}\n@opcion Ocho\n@poner n = 1\n@opcion Seis\n@finelegir\nBien\nFin`;
    const first = await start(quiz('¿Cuántas patas tiene una araña?'));
    first.choose(0);
    first.remove();
    const reworded = await start(quiz('¿Y cuántas patas tiene la araña?'));
    await until(() => line(reworded) === 'Bien');
    expect(textOf(part(reworded, 'points'))).to.match(/1$/);
    reworded.remove();
    const changed = await start(quiz('¿Cuánto es cuatro más cuatro?'));
    await until(() => textOf(part(changed, 'notice'))?.includes('pregunta cambió'));
  });

  it('says that a damaged save is lost, and starts over', async () => {
    localStorage[KEY] = '{"version":1,"checkpoints":[7]}';
    const player = await start(FORK);
    await until(() => textOf(part(player, 'notice'))?.includes('lectura guardada'));
    expect(line(player)).to.equal('Ana: Hola');
  });

  it("never touches a newer version's save", async () => {
    localStorage[KEY] = '{"version":2}';
    await readOn(await start(FORK), 1);
    expect(localStorage[KEY]).to.equal('{"version":2}');
  });

  it('keeps pupils apart, also in one player, and nothing with storage="none"', async () => {
    await leaveAtSea({ attributes: 'storage="none"' });
    expect(Object.keys(localStorage)).to.eql(['cuento:settings']);
    const player = await start(FORK, { attributes: 'storage="ana"' });
    player.setAttribute('storage', 'beto');
    await until(() => button(player, 'Empezar'));
    player.setAttribute('storage', 'ana');
    await until(() => button(player, 'Continuar'));
  });
});

describe('two tabs', () => {
  it('leave the save to the one that continued last, and part into two readings', async () => {
    const older = await start(FORK);
    const newer = await start(FORK);
    await until(() => newer.save()?.readingId === older.save().readingId);
    await readOn(newer, 0);
    const kept = localStorage[KEY];
    await readOn(older);
    expect(localStorage[KEY]).to.equal(kept);
    expect(older.save().readingId).not.to.equal(newer.save().readingId);
    expect(textOf(part(older, 'notice'))).to.include('otra pestaña');

    button(older, 'Seguir desde allí').click();
    await until(() => textOf(part(older, 'question'))?.includes('¿Y ahora?'));
    await readOn(newer, 1);
    expect(localStorage[KEY], 'an ending in the other removes nothing').to.include('mar');
  });
});

describe("a page's own saves", () => {
  it('are restored, or offered on the cover', async () => {
    const saved = JSON.parse(JSON.stringify(await leaveAtSea()));
    localStorage.removeItem(KEY);
    const offered = await mount(FORK, { attributes: 'storage="a"' });
    offered.offer(saved);
    await until(() => button(offered, 'Continuar'));
    offered.play();
    const restored = await mount(FORK);
    expect(await restored.restore(saved)).to.equal(true);
    await until(() => line(offered) === 'Ana: Al agua' && line(restored) === 'Ana: Al agua');
    expect(restored.save()).to.eql(saved);
  });

  it('are refused with their reason, and change nothing', async () => {
    const errors = heard('cuento-error');
    const player = await start(FORK);
    const saved = player.save();
    for (const wrong of [null, { ...saved, version: 2 }, { ...saved, storyId: 'otro' }])
      expect(await player.restore(wrong)).to.equal(false);
    expect(errors.map(({ code }) => code)).to.eql(['bad-save', 'newer-save', 'other-story']);
    expect([player.status, player.save()]).to.eql(['playing', saved]);
  });
});

describe('exploring', () => {
  it('goes back decision by decision, and the transcript follows', async () => {
    const player = await start(FORK);
    await readOn(player, 0, 1);
    await player.back();
    expect(await transcript(player)).to.eql([
      'Ana: Hola',
      'Hace sol.',
      '¿Adónde? Elegiste: Al mar',
      'Ana: Al agua',
      '¿Y ahora?',
    ]);
    await player.back();
    await player.back();
    await player.updateComplete;
    expect(textOf(part(player, 'question'))).to.include('¿Adónde?');
    expect(part(player, 'sheet')).to.equal(null);
    expect(button(player, 'Volver a la decisión anterior').getAttribute('aria-disabled')).to.equal('true');
  });

  it("ends the transcript with the ending's name", async () => {
    const player = await start(FORK);
    await readOn(player, 0, 1);
    expect((await transcript(player)).at(-1)).to.equal('Fin: El tesoro');
  });

  it('says why it cannot go back', async () => {
    for (const [guion, reason] of [
      [FORK, 'Todavía no hay una decisión'],
      ['@variable n = 0\n@puntaje n\n[a]\nHola', 'tiene puntaje'],
    ]) {
      const player = await start(guion);
      button(player, 'Volver a la decisión anterior').click();
      await until(() => textOf(part(player, 'notice'))?.includes(reason));
      await next(player);
      expect(part(player, 'notice')).to.equal(null);
    }
  });

  it('says where a very long transcript lacks scenes', async () => {
    const player = await start('[a]\n{¿Más?: Sí=a}');
    for (let turn = 0; turn < 205; turn++) player.choose(0);
    await player.updateComplete;
    const entries = await transcript(player);
    expect(entries.flatMap((text, index) => (text.includes('faltan algunas escenas') ? index : []))).to.eql([
      1,
    ]);
  });
});
