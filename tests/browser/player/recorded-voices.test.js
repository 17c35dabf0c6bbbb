import { expect } from '@open-wc/testing';
import { FILES, line, mount, part, start, until, useSite } from './stagehand.js';

useSite();

describe('voices', () => {
  const GUION =
    '@voces es, voces.strings\n[a]\nAna: Hola\nBeto: Hola\n¡Qué **alto**!\nSin grabar\nRoto\n{¿Y?: Sí=a; No=a}';
  const STRINGS = `"Hola" = "hola.mp3"; "ana: Hola" = "ana.mp3"; "¡Qué **alto**!" = "alto.mp3";
    "Roto" = "falta.mp3"; "¿Y?" = "y.mp3"; "No" = "no.mp3";`;
  const files = new Map([
    ...FILES,
    ['voces.strings', `data:text/plain,${encodeURIComponent(STRINGS)}`],
    ...['hola', 'ana', 'alto', 'y', 'no'].map((name) => [`${name}.mp3`, `data:audio/mpeg,${name}`]),
  ]);
  const media = HTMLMediaElement.prototype;
  const { play } = media;
  const speech = ['speechSynthesis', 'SpeechSynthesisUtterance'].map((name) => [
    name,
    Object.getOwnPropertyDescriptor(window, name),
  ]);
  /** What is sounding, as `[what, end]`. */
  let due;
  let isInTouch;

  beforeEach(() => {
    due = [];
    isInTouch = true;
    media.play = async function () {
      this.onerror = null;
      due.push([`${this.src.split(',')[1]}.mp3`, () => this.onended()]);
    };
    // As on an iPhone, it stays silent until it has been asked to speak inside a touch.
    let isUnlocked = false;
    const synthesis = {
      getVoices: () => [{ lang: 'es-MX' }],
      speak: (it) => (isUnlocked ||= isInTouch) && it.text && due.push([it.text, () => it.onend()]),
      cancel() {},
    };
    class Utterance {
      constructor(text) {
        this.text = text;
      }
    }
    [synthesis, Utterance].forEach((value, at) =>
      Object.defineProperty(window, speech[at][0], { value, configurable: true }),
    );
  });
  afterEach(() => {
    media.play = play;
    for (const [name, real] of speech) {
      if (real) Object.defineProperty(window, name, real);
      else delete window[name];
    }
  });

  async function hear(count) {
    const heard = [];
    while (heard.length < count) {
      await until(() => due.length);
      const [what, end] = due.shift();
      heard.push(what);
      end();
    }
    return heard;
  }

  it('that are recorded take the place of the browser’s, which says the rest', async () => {
    await start(GUION, { files, settings: { readAloud: true, sound: false, dialogueTime: 0.01 } });
    expect(await hear(8)).to.eql([
      'ana.mp3',
      'hola.mp3',
      'alto.mp3',
      'Sin grabar',
      'Roto',
      'y.mp3',
      'Sí',
      'no.mp3',
    ]);
  });

  it('that are recorded play with the sound on, and the story waits for them', async () => {
    const player = await start(GUION, { files, settings: { dialogueTime: 0.01 } });
    await until(() => due.length);
    expect(line(player)).to.match(/Ana/);
    expect(player.player.store.isHeld('recording')).to.equal(true);
    expect(await hear(5)).to.eql(['ana.mp3', 'hola.mp3', 'alto.mp3', 'y.mp3', 'no.mp3']);
  });

  it('are asked for inside the touch that starts the story, as an iPhone needs', async () => {
    isInTouch = false;
    const player = await mount('[a]\nHola', { settings: { readAloud: true } });
    isInTouch = true;
    part(player, 'primary').click();
    isInTouch = false;
    expect(await hear(1)).to.eql(['Hola']);
  });
});
