import { readMood } from '../actions/moods.js';
import { isNarrator, nameKey } from '../model/names.js';
import type { Parser } from '../model/parser.js';
import type { Line, SayLine } from '../model/story.js';
import { isForcedNarration, plain } from './source.js';

/** A name, perhaps a stage direction, a colon, and the text. */
const SPEECH = /^([^:(]+)((?:\([^)]*\) *)*):(.*)/;
const BULLET = /^(\d+ ?[.)º°]*)? ?[\p{Pd}−•*]* */u;
/** A dash, five words, a quote or a mark. An apostrophe inside a word is no quote. */
const NO_NAME = /^[\p{Pd}−']|^([^ ]+ +){4}|['’]( |$)|[)[\]{}<>"“”„‘«»‹›¿?¡!,;]/u;

export interface Speech {
  speaker?: string;
  /** What stands in round brackets after the name. */
  direction?: string;
  text: string;
}

/** Tells who speaks a line. With no speaker, it is all narration. */
export function splitSpeech(line: string, parser: Pick<Parser, 'acts'>): Speech {
  if (isForcedNarration(line)) return { text: line.replace(/^\\/, '') };
  const match = line.includes(':') && SPEECH.exec(line);
  if (match) {
    const [before, direction, text] = [match[1]!, match[2]!, match[3]!];
    const name = before.trim();
    for (const speaker of [(before + direction).trim(), name, name.replace(BULLET, '')]) {
      const key = nameKey(plain(speaker));
      if (key && (parser.acts(key) || isNarrator(key)))
        return { speaker, direction: speaker.endsWith(')') ? '' : direction, text };
    }
    const colonIsText = /^([()]|\/\/)/.test(text) || (/^\d/.test(text) && /\d$/.test(before + direction));
    if (!colonIsText && !NO_NAME.test(name)) return { speaker: name, direction, text };
  }
  return { text: line };
}

export function speechLine({ speaker, direction, text }: Speech, parser: Parser): Line | SayLine {
  const { line } = parser.source;
  if (!speaker || isNarrator(nameKey(speaker))) return { kind: 'narrate', line, text: parser.text(text) };
  const mood = direction && readMood(direction);
  return {
    kind: 'say',
    line,
    actor: parser.actor(speaker).name,
    text: parser.text(text),
    ...(mood && { mood }),
  };
}
