// From a take's samples to a file. It has no DOM.
import type { Mp3Encoder } from '@breezystack/lamejs';
import { forEachOf, type Work } from '../long-work.js';

export const SAMPLE_RATE = 44_100;
const KILOBITS = 64;
/** The samples of one MP3 frame, 26 ms. */
const FRAME = 1152;
/** A take whose loudest frame is below this holds no voice. */
const SILENCE = 0.004;
/** Frames kept before the first sound and after the last. */
const MARGIN = 8;
const MOST_GAIN = 8;

/** Where the voice is, and the gain that brings it to the same loudness as any other. */
function* measure(samples: Float32Array): Work<{ from: number; to: number; gain: number } | undefined> {
  const levels: number[] = [];
  let peak = 0;
  yield* forEachOf(Math.floor(samples.length / FRAME), (frame) => {
    let energy = 0;
    for (const sample of samples.subarray(frame * FRAME, (frame + 1) * FRAME)) {
      energy += sample * sample;
      peak = Math.max(peak, Math.abs(sample));
    }
    levels.push(Math.sqrt(energy / FRAME));
  });
  const loudest = Math.max(0, ...levels);
  if (loudest < SILENCE) return;
  const isVoice = (level: number): boolean => level > loudest / 25;
  return {
    from: Math.max(0, levels.findIndex(isVoice) - MARGIN),
    to: Math.min(levels.length, levels.findLastIndex(isVoice) + 1 + MARGIN),
    gain: Math.min(MOST_GAIN, 0.9 / peak),
  };
}

/** An MP3 without the silence at either end, in pieces, or nothing if it is all silence. */
export function* encodeSpeech(
  samples: Float32Array,
  Encoder: typeof Mp3Encoder,
): Work<Uint8Array[] | undefined> {
  const voice = yield* measure(samples);
  if (!voice) return;
  const encoder = new Encoder(1, SAMPLE_RATE, KILOBITS);
  const kept = samples.subarray(voice.from * FRAME, voice.to * FRAME);
  const pieces: Uint8Array[] = [];
  for (let start = 0; start < kept.length; start += FRAME) {
    // It fades in and out over one frame, so that a cut makes no click.
    const fade = (at: number): number => Math.min(1, at / FRAME, (kept.length - at) / FRAME);
    const frame = new Int16Array(FRAME).map(
      (_, at) => kept[start + at]! * voice.gain * fade(start + at) * 0x7fff,
    );
    yield void pieces.push(encoder.encodeBuffer(frame));
  }
  return [...pieces, encoder.flush()];
}
