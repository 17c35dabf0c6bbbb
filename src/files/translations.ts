import { readTranslation } from '../guion/translation.js';
import type { Translation } from '../model/story.js';
import type { LoadedStory } from './loaded-story.js';
import { DownloadError } from './download.js';

/** No answer, half of one or a server in trouble: another try may bring the file. */
const isPassing = (error: unknown): boolean =>
  error instanceof DownloadError && !(error.status! >= 300 && error.status! < 500 && error.status !== 429);

/**
 * Nothing if the file is missing or holds no pair, as a server's error page does not.
 * It throws if the file may well be there, but could not be had.
 */
export async function loadPairs(
  loaded: LoadedStory,
  { file }: Translation,
): Promise<Map<string, string> | undefined> {
  let failure: unknown;
  for (const { url } of loaded.locate(file, 'translation')) {
    try {
      const { pairs } = readTranslation(await loaded.read(url));
      if (pairs.size) return pairs;
    } catch (error) {
      if (isPassing(error)) failure = error;
      if (error instanceof DownloadError && error.stalled) break;
    }
  }
  if (failure) throw failure;
}
