import { nameKey } from '../model/names.js';

/** Bold and italic make no difference to which line it is. */
export const withoutMarks = (text: string): string => text.replace(/[*\\]/g, '');

/**
 * The sound file that `@voces` gives a text on show: `"Luis: Hola"` wins over `"Hola"`. A key is the line as written
 * or as shown; `shownAs` translates one and fills in its variables.
 */
export function recordingOf(
  files: ReadonlyMap<string, string>,
  { text, speaker = 'Narrador' }: { text: string; speaker?: string },
  shownAs: (original: string) => string,
): string | undefined {
  const wanted = withoutMarks(text);
  const isIt = (line: string): boolean =>
    withoutMarks(line) === wanted || withoutMarks(shownAs(line)) === wanted;
  let anyones: string | undefined;
  for (const [key, file] of files) {
    const colon = key.indexOf(':');
    const isSpeakers = colon > 0 && nameKey(key.slice(0, colon)) === nameKey(speaker);
    if (isSpeakers && isIt(key.slice(colon + 1).trim())) return file;
    if (!anyones && isIt(key)) anyones = file;
  }
  return anyones;
}
