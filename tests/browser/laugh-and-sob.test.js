import { expect } from '@open-wc/testing';
import { playLaughOrSob } from '../../src/stage/laugh-and-sob.ts';

const RATE = 44100;
const FRAME = 0.02;
const offline = () => new OfflineAudioContext(1, RATE * 2, RATE);
const samplesOf = async (context) => (await context.startRendering()).getChannelData(0);
const cut = (samples, start, seconds) => samples.subarray(start * RATE, (start + seconds) * RATE);
const level = (samples) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
const peak = (samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
const framesOf = (samples) => Array.from({ length: 2 / FRAME }, (_, i) => cut(samples, i * FRAME, FRAME));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function render(kind, pitch = 1) {
  const context = offline();
  playLaughOrSob(context, context.destination, kind, pitch);
  return samplesOf(context);
}

/** The pitch of each frame that repeats itself, as a voice does and noise does not. */
function pitchesOf(samples, pitch = 1) {
  return framesOf(samples).flatMap((frame) => {
    if (level(frame) < 0.02) return [];
    let best = { likeness: 0 };
    for (let lag = Math.floor(RATE / (560 * pitch)); lag < RATE / (290 * pitch); lag++) {
      const [early, late] = [frame.subarray(0, -lag), frame.subarray(lag)];
      const product = early.reduce((sum, x, i) => sum + x * late[i], 0) / early.length;
      const likeness = product / level(early) / level(late);
      if (likeness > best.likeness) best = { likeness, lag };
    }
    return best.likeness > 0.85 ? [RATE / best.lag] : [];
  });
}

function countSyllables(samples) {
  let count = 0;
  let sounding = false;
  for (const loudness of framesOf(samples).map(level)) {
    if (!sounding && loudness > 0.035) count++;
    sounding = loudness > (sounding ? 0.02 : 0.035);
  }
  return count;
}

/** Mean power between two frequencies, by a windowed Fourier sum. */
function power(samples, low, high) {
  let total = 0;
  for (let hertz = low; hertz < high; hertz += 10) {
    let [real, imaginary] = [0, 0];
    samples.forEach((x, i) => {
      const windowed = x * Math.sin((Math.PI * i) / samples.length) ** 2;
      real += windowed * Math.cos((2 * Math.PI * hertz * i) / RATE);
      imaginary += windowed * Math.sin((2 * Math.PI * hertz * i) / RATE);
    });
    total += real ** 2 + imaginary ** 2;
  }
  return total / (high - low);
}

for (const [kind, syllables, seconds, vowelAt] of [
  ['laugh', 5, 1.3, 0.27],
  ['sob', 3, 1.7, 0.9],
]) {
  describe(`the ${kind}`, () => {
    it('is voiced, with a moving pitch', async () => {
      const pitches = pitchesOf(await render(kind));
      expect(pitches.length * FRAME).to.be.above(0.35);
      expect(Math.max(...pitches) / Math.min(...pitches)).to.be.above(1.25);
    });

    it('comes in syllables, and ends', async () => {
      const samples = await render(kind);
      expect(countSyllables(samples)).to.be.within(syllables, syllables + 3);
      expect(peak(cut(samples, seconds + 0.05, 1))).to.be.below(0.001);
    });

    it('has the formant peaks of an "a"', async () => {
      const vowel = cut(await render(kind), vowelAt, 0.08);
      expect(power(vowel, 750, 1250)).to.be.above(2 * power(vowel, 200, 700));
      expect(power(vowel, 1250, 1750)).to.be.above(5 * power(vowel, 2200, 2700));
      expect(power(vowel, 3000, 3500)).to.be.above(power(vowel, 2200, 2700));
    });

    it("follows the actor's pitch", async () => {
      const [low, high] = await Promise.all(
        [0.7, 1.3].map(async (pitch) => median(pitchesOf(await render(kind, pitch), pitch))),
      );
      expect(high / low).to.be.closeTo(1.3 / 0.7, 0.25);
    });

    it('is audible and never clips', async () => {
      for (const pitch of [0.7, 0.85, 1, 1.15, 1.3]) {
        expect(peak(await render(kind, pitch))).to.be.within(0.15, 0.8);
      }
    });

    it('stops when asked, even twice', async () => {
      const context = offline();
      const stop = playLaughOrSob(context, context.destination, kind, 1);
      stop();
      stop();
      expect(peak(cut(await samplesOf(context), 0.06, 2))).to.be.below(0.001);
    });
  });
}
