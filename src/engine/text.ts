// From an author's text to what one reader sees.
import type { ShownText } from '../model/emphasis.js';
import type { Story } from '../model/story.js';
import { translationOf, type Wording } from '../model/words.js';

/** Translates, reads the emphasis, lets `fill` put in variables, and names the reader's own characters. */
export function showText(
  original: string,
  story: Story,
  wording: Wording,
  fill = (piece: string): string => piece,
): ShownText {
  const written = translationOf(original, wording, story) ?? story.escapedStars?.get(original) ?? original;
  const text = (story.emphasis?.mark(written) ?? written).split('\\$').map(fill).join('$');
  const named = story.personalise?.(text, wording) ?? text;
  return story.emphasis?.split(named) ?? { text: named };
}
