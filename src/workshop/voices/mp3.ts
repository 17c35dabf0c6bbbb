// Each engine records in a format of its own, and MP3 is one that they all play.
import type { Mp3Encoder } from '@breezystack/lamejs';
import { inSlices } from '../long-work.js';
import { bytesOf, loadCode, runScript } from '../runtime.js';
import { encodeSpeech, SAMPLE_RATE } from './speech.js';
import { words } from './words.js';

const page = globalThis as { lamejs?: { Mp3Encoder: typeof Mp3Encoder } };

/** It is under the LGPL, so it stays a file of its own, unchanged, which a site can replace. */
export async function loadEncoder(): Promise<typeof Mp3Encoder> {
  if (!page.lamejs) await loadCode(runScript('lamejs.js'));
  if (!page.lamejs) throw words.error('noEncoder');
  return page.lamejs.Mp3Encoder;
}

/** Throws if nothing can be heard in it. */
export async function toMp3(take: Blob, Encoder: typeof Mp3Encoder): Promise<Uint8Array> {
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  // A take that was stopped at once holds nothing to decode.
  const sound = await decoder.decodeAudioData(await take.arrayBuffer()).catch(() => undefined);
  const pieces = sound && (await inSlices(encodeSpeech(sound.getChannelData(0), Encoder)));
  if (!pieces) throw words.error('silent');
  return bytesOf(new Blob(pieces as BlobPart[]));
}
