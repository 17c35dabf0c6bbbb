import { expect } from '@open-wc/testing';
import {
  button,
  FORK,
  line,
  mount,
  next,
  part,
  readOn,
  setSettings,
  start,
  until,
  untilBar,
  useSite,
} from './stagehand.js';

useSite();

describe('sound', () => {
  const MUSIC = '[a]\n@musica uno.mp3\n(Ana, sonar, ola.mp3)\nUno\n@musica dos.mp3\nDos\n@musica no\nTres';
  const media = HTMLMediaElement.prototype;
  const real = Object.getOwnPropertyDescriptors(media);
  let playing, log, isAllowed;
  const sounding = () =>
    [...playing]
      .map(({ src }) => src.split(',')[1])
      .sort()
      .join();

  beforeEach(() => {
    [playing, log, isAllowed] = [new Set(), [], true];
    media.play = async function () {
      this.onerror = null;
      log.push(`${isAllowed ? this.src.split(',')[1] : 'refused'} at ${this.volume}`);
      if (!isAllowed) throw new DOMException('No touch yet', 'NotAllowedError');
      playing.add(this);
    };
    media.pause = function () {
      playing.delete(this);
    };
  });
  afterEach(() => Object.defineProperties(media, { play: real.play, pause: real.pause }));

  it('fades one piece out before the next comes in', async () => {
    const player = await start(MUSIC);
    await until(() => sounding() === 'ola,uno');
    await next(player);
    await until(() => sounding() === 'dos,ola');
    expect(log.filter((it) => !it.startsWith('ola'))).to.eql(['uno at 0', 'dos at 0']);
    await next(player);
    await until(() => sounding() === 'ola');
  });

  it('waits for the first touch with autoplay', async () => {
    const player = await mount(MUSIC, { attributes: 'autoplay' });
    await untilBar(player);
    expect(log).to.eql([]);
    part(player, 'controls').click();
    await until(() => sounding() === 'ola,uno');
  });

  it('comes with the first touch if the browser refused it to a script', async () => {
    isAllowed = false;
    const player = await start(MUSIC);
    await until(() => log.includes('refused at 0'));
    isAllowed = true;
    part(player, 'controls').click();
    await until(() => sounding() === 'ola,uno');
  });

  it('brings the music, but no missed sound, when it is turned on outside the player', async () => {
    await start(MUSIC, { settings: { sound: false } });
    setSettings({ sound: true });
    await until(() => sounding());
    expect(log).to.eql(['uno at 0']);
  });

  const SILENCERS = {
    'a pause': (player) => player.pause(),
    'the sound button': (player) => button(player, 'Sonido').click(),
    'leaving the page': (player) => player.remove(),
    'another story': (player) => (player.guion = FORK),
    'another player': () => start(FORK),
  };
  for (const [cause, silence] of Object.entries(SILENCERS)) {
    it(`stops with ${cause}`, async () => {
      const player = await start(MUSIC);
      await until(() => sounding() === 'ola,uno');
      await silence(player);
      await until(() => !sounding());
    });
  }
});

describe('reading aloud', () => {
  const settings = { readAloud: true, dialogueTime: 0.01 };
  const NAMES = ['speechSynthesis', 'SpeechSynthesisUtterance'];
  const real = NAMES.map((name) => Object.getOwnPropertyDescriptor(window, name));
  let said, voices;
  const hear = async (text) => (await until(() => said.at(-1)?.text === text), said.at(-1));

  beforeEach(() => {
    [said, voices] = [[], [{ lang: 'es-MX' }, { lang: 'en-GB' }]];
    const speech = {
      getVoices: () => voices,
      // An empty one makes no sound.
      speak: (it) => it.text && said.push(it),
      cancel: () => said.forEach((it) => (it.cancelled = true)),
    };
    class Utterance {
      constructor(text) {
        this.text = text;
      }
    }
    [speech, Utterance].forEach((value, index) =>
      Object.defineProperty(window, NAMES[index], { value, configurable: true }),
    );
  });
  afterEach(() =>
    NAMES.forEach((name, index) =>
      real[index] ? Object.defineProperty(window, name, real[index]) : delete window[name],
    ),
  );

  it('goes on where the page has blanked the browser’s speech', async () => {
    Object.defineProperty(window, 'speechSynthesis', { value: undefined, configurable: true });
    const player = await start(FORK, { settings });
    await until(() => player.status === 'deciding');
  });

  it('marks the option of a place that it is saying', async () => {
    const player = await start('@objeto farol\n[a]\n@aqui farol, 500, 400\n@explorar', { settings });
    while ((await until(() => said.length), said.at(-1).text !== 'farol')) said.pop().onend();
    said.at(-1).onboundary({ charIndex: 0, name: 'word' });
    await until(() => part(player, 'question').querySelector('button mark')?.textContent === 'Farol');
  });

  it('says lines, questions and options, marks the word, and is waited for', async () => {
    const player = await start(FORK, { settings });
    (await hear('Hola')).onend();
    const narration = await hear('Hace sol.');
    narration.onboundary({ charIndex: 5, name: 'word' });
    await until(() => part(player, 'narration').querySelector('mark')?.textContent === 'sol.');
    expect(line(player)).to.equal('Hace sol.');
    for (const text of ['Hace sol.', '¿Adónde?', 'Al mar']) (await hear(text)).onend();
    await hear('A casa');
    player.choose(1);
    const beto = await hear('Buenas noches');
    expect(said.at(-2).cancelled).to.equal(true);
    expect(new Set([said[0].pitch, narration.pitch, beto.pitch]).size).to.equal(3);
    player.remove();
    await until(() => beto.cancelled);
  });

  it('says a line with no translation in the language that it is in', async () => {
    const files = new Map([['en.strings', 'data:text/plain,"Hola" = "Hello";']]);
    const player = await start(`@traduccion en, en.strings\n${FORK}`, {
      settings,
      files,
      attributes: 'lang="en"',
    });
    (await hear('Hello')).onend();
    await hear('Hace sol.');
    expect(said.map(({ lang }) => lang)).to.eql(['en-GB', 'es-MX']);
    expect([...part(player, 'narration').querySelectorAll('[lang]')].at(-1).lang).to.equal('es');
  });

  for (const [trouble, reason] of [
    ['no voice', 'no tiene una voz en español'],
    ['one that never ends', 'dejó de responder'],
  ]) {
    it(`goes on with ${trouble}, and the settings say why`, async () => {
      if (trouble === 'no voice') voices.shift();
      const player = await start(FORK, { settings });
      await until(() => player.status === 'deciding');
      await player.updateComplete;
      button(player, 'Configuración').click();
      await until(() =>
        player.shadowRoot.querySelector('cuento-settings')?.shadowRoot?.textContent.includes(reason),
      );
    });
  }

  it('starts when it is turned on outside a player that plays by itself', async () => {
    await mount(FORK, { attributes: 'autoplay' });
    setSettings({ readAloud: true });
    await hear('Hola');
  });

  it('lets the story go when it is turned off', async () => {
    const player = await start(FORK, { settings });
    await hear('Hola');
    setSettings({ dialogueTime: 0.01 });
    await until(() => player.status === 'deciding');
    await readOn(player, 1);
    expect(said).to.have.length(1);
  });
});
