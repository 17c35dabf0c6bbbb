import { openDictionary, type Dictionary, type WordLists } from './dictionary.js';
import { loadSpanish } from './load-spanish.js';

/** The Spanish dictionary, which is downloaded on the first call, with a teacher's lists. */
export const loadDictionary = async (lists?: WordLists): Promise<Dictionary> =>
  openDictionary(await loadSpanish(), lists);
