import { MAX_GUION_BYTES } from '../model/limits.js';
import { DICTIONARY_1 } from './dictionary-1.js';
import { holdsFragment, readFragment, writeFragment, type FragmentFormat } from './fragment.js';

const STORY: FragmentFormat = {
  kind: 'cuento',
  version: 1,
  limit: MAX_GUION_BYTES,
  dictionary: DICTIONARY_1,
};

/** What fits in one message of Telegram, with a few words beside it. */
export const CHAT_LENGTH = 4000;
/** Chromium opens no longer address. */
export const BROWSER_LENGTH = 2 * 1024 * 1024;

/** A link to the page `reader` that holds the whole guion. */
export const writeStoryLink = (reader: string, guion: string): string =>
  `${reader.replace(/#.*/s, '')}#${writeFragment(guion, STORY)}`;

export const isStoryLink = (link: string): boolean => holdsFragment(link, STORY);

/** The guion in a link. Throws a `BadLink`, which `explainLink` has words for. */
export const readStoryLink = (link: string): string => readFragment(link, STORY);
