import { expect, fixture } from '@open-wc/testing';
import {
  at,
  button,
  FORK,
  heard,
  line,
  mount,
  next,
  part,
  readOn,
  setSettings,
  start,
  textOf,
  until,
  useSite,
} from './stagehand.js';

const site = useSite();

describe("the player's attributes, methods and events", () => {
  it('goes through each status, and tells each thing that happens', async () => {
    const [loads, steps, choices, ends] = ['load', 'step', 'choice', 'end'].map((it) =>
      heard(`cuento-${it}`),
    );
    expect((await fixture('<cuento-player></cuento-player>')).save()).to.equal(null);
    const player = await mount(FORK);
    const statuses = [player.status];
    for (const call of ['play', 'pause', 'play', 'next', 'next'])
      statuses.push((player[call](), player.status));
    expect(statuses).to.eql(['ready', 'playing', 'paused', 'playing', 'playing', 'deciding']);
    for (const wrong of [-1, 2, 0.5, '0', null]) player.choose(wrong);
    player.answer('A casa');
    player.next();
    expect(player.status).to.equal('ended');

    const ids = { storyId: 'playa', readingId: steps[0].readingId };
    expect(loads).to.eql([{ storyId: 'playa', title: 'La playa' }]);
    expect(steps.map(({ step }) => step.type).join()).to.equal('scene,say,narrate,decision,scene,say,end');
    expect(choices).to.eql([
      { ...ids, scene: 'playa', question: '¿Adónde?', index: 1, text: 'A casa', target: 'casa' },
    ]);
    expect(ends).to.eql([{ ...ids, ending: 'casa', variables: {} }]);
    player.restart();
    expect(steps.at(-1).readingId).not.to.equal(ids.readingId);
  });

  it('starts by itself with autoplay, under the id that the page gives', async () => {
    const steps = heard('cuento-step');
    const player = await mount(FORK, { attributes: 'autoplay story-id="otra"' });
    expect([player.status, steps[0].storyId]).to.eql(['playing', 'otra']);
  });

  it('shows an escaped dollar sign plain on the cover', async () => {
    const player = await mount('@titulo Por \\$5\n@autor \\$am\n@sinopsis Y \\$6\n[a]\nHola');
    expect(textOf(part(player, 'cover'))).to.equal('Por $5 $am Y $6 Empezar');
  });

  it('moves on by the dialogue time, also one that changes under a line, but never past a question', async () => {
    const player = await start(FORK);
    setSettings({ dialogueTime: 0.01 });
    await until(() => player.status === 'deciding');
    player.next();
    expect(player.status).to.equal('deciding');
  });

  it('plays a story with warnings, and tells of them once', async () => {
    const warnings = heard('cuento-warning');
    const { warn } = console;
    console.warn = () => {};
    const player = await start('[a]\nAna: Hola\n(Ana, camniar, 1, 2)');
    await until(() => warnings.length).finally(() => (console.warn = warn));
    expect(warnings.map(({ diagnostics }) => diagnostics[0].code)).to.eql(['unknown-action']);
    expect(player.status).to.equal('playing');
  });
});

describe('a listener', () => {
  it('may play the whole story from inside its events, in order', async () => {
    const player = await mount(FORK);
    const log = [];
    player.addEventListener('cuento-step', ({ detail: { step } }) => {
      log.push(step.type);
      if (step.options) player.choose(1);
      else player.next();
    });
    for (const name of ['choice', 'end'])
      player.addEventListener(`cuento-${name}`, () => log.push(`on-${name}`));
    player.play();
    expect(log.join()).to.equal('scene,say,narrate,decision,on-choice,scene,say,end,on-end');
  });

  it('may skip and restart, and the new reading keeps its time', async () => {
    const player = await mount(FORK, { settings: { dialogueTime: 0.01 } });
    const restart = ({ detail }) => {
      if (!detail.step.text) return;
      player.removeEventListener('cuento-step', restart);
      player.next();
      player.restart();
    };
    player.addEventListener('cuento-step', restart);
    player.play();
    await until(() => player.status === 'deciding');
  });

  for (const name of ['load', 'step', 'choice']) {
    it(`may change the story in cuento-${name}, and hears no more of the old one`, async () => {
      const player = await mount('[a]\nNada', { attributes: 'autoplay', settings: { dialogueTime: 0.01 } });
      await until(() => player.status === 'ended');
      let steps;
      const change = () => {
        steps = [];
        player.guion = '@id nuevo\n[b]\n{¿Otro?: Sí=b}';
      };
      player.addEventListener('cuento-step', ({ detail }) => steps?.push(detail.storyId));
      player.addEventListener(`cuento-${name}`, change, { once: true });
      player.guion = FORK;
      expect(player.status).to.equal('loading');
      await until(() => (steps || player.choose(0), textOf(part(player, 'question'))?.includes('¿Otro?')));
      expect(steps).to.eql(['nuevo', 'nuevo']);
    });
  }
});

describe('a story that does not open', () => {
  const FAILURES = {
    'not-found': [() => new Response('', { status: 404 }), /No se encontró .*cuento\.txt/],
    'http-error': [() => new Response('', { status: 503 }), /error 503/],
    network: [() => Promise.reject(new TypeError('refused')), /conexión/],
    'not-a-guion': ['<!doctype html><html><body>Error</body></html>', /HTML|página web/],
    'unknown-scene': ['[a]\n{¿Vas?: Sí=cueva}', /Línea 2:.*cueva/],
  };
  for (const [lang, message] of Object.entries({ en: /was not found/, 'pt-BR': /não foi encontrado/ })) {
    it(`says why in ${lang}`, async () => {
      site.serve({ 'cuento.txt': FAILURES['not-found'][0] });
      const player = await mount(undefined, { attributes: `src="${at('cuento.txt')}" lang="${lang}"` });
      expect(textOf(part(player, 'error'))).to.match(message);
    });
  }

  for (const [code, [body, message]] of Object.entries(FAILURES)) {
    it(`names the cause ${code}, and opens on a retry`, async () => {
      const errors = heard('cuento-error');
      site.serve({ 'cuento.txt': body });
      const player = await mount(undefined, { attributes: `src="${at('cuento.txt')}"` });
      expect([player.status, errors.at(-1).code]).to.eql(['error', code]);
      expect(textOf(part(player, 'error'))).to.match(message);
      site.serve({ 'cuento.txt': FORK });
      button(player, 'Reintentar').click();
      await until(() => player.status === 'ready');
    });
  }

  it('gives way to a later src, however late it answers', async () => {
    let arrive;
    site.serve({ 'lento.txt': () => new Promise((resolve) => (arrive = resolve)), 'otro.txt': '[a]\nOtro' });
    const player = await start(FORK);
    Object.assign(player, { guion: undefined, src: at('lento.txt') });
    await until(() => arrive && part(player, 'progress'));
    player.src = at('otro.txt');
    player.play();
    arrive(FORK);
    await until(() => line(player) === 'Otro');
    await next(player);
    expect(player.status).to.equal('ended');
  });
});

describe('the stars', () => {
  const finish = async (options) => {
    const player = await start(FORK, options);
    await readOn(player, 1);
    return player;
  };
  const rate = (player, name) => (button(player, name).click(), player.updateComplete);

  it('count once for each reading, mended or not, in whichever player it is restored', async () => {
    const [ratings, changes, ends] = ['rating', 'rating-change', 'end'].map((it) => heard(`cuento-${it}`));
    const player = await finish();
    await rate(player, '0 estrellas');
    await rate(player, '5 estrellas');
    const saved = player.save();
    expect(ratings).to.eql([
      { storyId: 'playa', readingId: saved.readingId, title: 'La playa', stars: 0, ending: 'casa' },
    ]);
    expect(changes).to.eql([{ ...ratings[0], stars: 5 }]);
    const other = await start(FORK);
    await other.restore(saved);
    await other.updateComplete;
    await rate(other, '5 estrellas');
    expect([ratings.length, changes.length, ends.length]).to.eql([1, 1, 1]);

    await player.back();
    await readOn(player, 1);
    await rate(player, '4 estrellas');
    expect([ratings.length, textOf(part(player, 'rating'))]).to.eql([1, '4,0 (1 voto)']);

    button(player, 'Leer otra vez').click();
    await readOn(player, 0, 1);
    await rate(player, '3 estrellas');
    expect(textOf(part(player, 'ending')))
      .to.include('Encontraste 2 de 2 finales')
      .and.include('3,5 (2 votos)');
  });

  it('are not kept if the page cancels them, and not sent if the reader skips them', async () => {
    const ratings = heard('cuento-rating');
    const player = await finish();
    button(player, 'Leer otra vez').click();
    await readOn(player, 1);
    player.addEventListener('cuento-rating', (event) => event.preventDefault());
    await rate(player, '1 estrella');
    await rate(player, '2 estrellas');
    expect(ratings).to.have.length(1);
    expect(Object.keys(localStorage).join()).not.to.include('vote');
  });

  it("show the host's figures", async () => {
    const player = await finish({ attributes: `ratings='{"playa":{"total":9,"count":2}}'` });
    await rate(player, '1 estrella');
    expect(textOf(part(player, 'rating'))).to.equal('4,5 (2 votos)');
  });
});
