// Against stand-ins that behave as an iPhone's elements are documented to.
import { expect } from '@open-wc/testing';
import { AudioOutput } from '../../src/stage/audio-output.ts';
import { unlockAudio } from '../../src/stage/unlock-audio.ts';
import { until, useSite } from './fake-site.js';

const site = useSite();

class Element {
  src = '';
  volume = 1;
  paused = true;
  async play() {
    this.paused = false;
  }
  pause() {
    this.paused = true;
  }
  removeAttribute() {
    this.src = '';
  }
  load() {}
}

/** Its volume takes a value, and goes back to 1 a moment later. */
function iPhoneElement() {
  let volume = 1;
  return Object.defineProperty(new Element(), 'volume', {
    get: () => volume,
    set(value) {
      volume = value;
      queueMicrotask(() => (volume = 1));
    },
  });
}

describe('the audio output', () => {
  const FOLDER = `${location.origin}/sitio/`;
  let output;
  function open(make) {
    const elements = Array.from({ length: 3 }, make);
    output = new AudioOutput({ elements }, (name) => [{ url: FOLDER + name }]);
    return elements;
  }
  const playing = ({ src, paused }) => !paused && src.slice(FOLDER.length);
  afterEach(() => output?.stop());

  it('changes and ends the music on an iPhone, and mutes it under a recording', async () => {
    const [music] = open(iPhoneElement);
    for (const file of ['uno.mp3', 'dos.mp3']) {
      output.setMusic(file);
      await until(() => playing(music) === file);
    }
    const stop = output.playRecording('hola.mp3', () => {});
    await until(() => music.muted);
    stop();
    await until(() => !music.muted);
    output.setMusic();
    await until(() => !playing(music));
  });

  it('lowers the music under a recording elsewhere', async () => {
    const [music, voice] = open(() => new Element());
    output.setMusic('uno.mp3');
    await until(() => music.volume === 0.6);
    const stop = output.playRecording('hola.mp3', () => {});
    await until(() => music.volume === 0.15);
    expect([playing(voice), music.muted]).to.eql(['hola.mp3', false]);
    stop();
    await until(() => music.volume === 0.6);
  });

  it('brings back music that the network kept away, and leaves a missing one alone', async () => {
    site.serve({ 'uno.mp3': () => Promise.reject(new TypeError('offline')) });
    const [music] = open(() => new Element());
    output.setMusic('uno.mp3');
    await until(() => playing(music));
    music.onerror();
    expect(playing(music)).to.equal(false);
    await until(() => output.unreachable);
    output.retry();
    expect([playing(music), output.unreachable]).to.eql(['uno.mp3', false]);

    output.setMusic('falta.mp3');
    await until(() => playing(music) === 'falta.mp3');
    music.onerror();
    await until(() => site.requests.includes('falta.mp3'));
    // A later request's answer comes after its own.
    await fetch(`${FOLDER}otro`);
    output.retry();
    expect(playing(music)).to.equal(false);
  });

  it('asks to sound past the silent switch, unless the page chose otherwise', () => {
    for (const [before, after] of [
      ['auto', 'playback'],
      ['play-and-record', 'play-and-record'],
    ]) {
      Object.defineProperty(navigator, 'audioSession', { value: { type: before }, configurable: true });
      unlockAudio({ elements: [] });
      expect(navigator.audioSession.type).to.equal(after);
      delete navigator.audioSession;
    }
  });
});
