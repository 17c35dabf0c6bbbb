// Which recording each line has, and which line a recording was made for before someone reworded it.
import { matchLanguage } from '../i18n/languages.js';
import { nameKey } from '../model/names.js';
import type { Story } from '../model/story.js';
import { withoutMarks } from '../stage/recordings.js';
import type { Inspection } from './inspect.js';
import { spokenLinesOf, voiceKeyOf, type SpokenLine } from './spoken-lines.js';
import type { RecordingUse } from './voice-lists.js';

export interface RecordedLine extends SpokenLine {
  /** What the player plays for it. */
  recording?: RecordingUse;
  /** A recording of its earlier words, which no longer plays. */
  stale?: RecordingUse;
}

/** The share of their pairs of letters that a line and its rewording have in common. */
const LEAST_LIKENESS = 0.5;
/** Each is compared with every line that has no recording, at each pause in typing. */
const MOST_COMPARED = 50;

/** The `@voces` for the language that the guion is written in. */
export function ownVoices({ voices = [], language = 'es' }: Story): NonNullable<Story['voices']> {
  const own = matchLanguage(
    voices.map((it) => it.language),
    language,
  );
  return voices.filter((it) => it.language === own);
}

const anyonesKey = (text: string): string => `\n${withoutMarks(text)}`;
const speakersKey = (speaker: string, text: string): string => nameKey(speaker) + anyonesKey(text);

/** A key may be a text, or a speaker and a text. */
function readingsOf(key: string): string[] {
  const colon = key.indexOf(':');
  return [
    anyonesKey(key),
    ...(colon > 0 ? [speakersKey(key.slice(0, colon), key.slice(colon + 1).trim())] : []),
  ];
}

/** A hand-written key may be a line as it shows, with its variables filled in. */
const mayBeFilledIn = ({ key }: RecordingUse, { text }: SpokenLine): boolean =>
  text.includes('$') && !key.includes('$');

function letterPairs(text: string): Set<string> {
  const letters = ` ${nameKey(text)
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()} `;
  return new Set(Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2)));
}

function markByLikeness(lines: RecordedLine[], unused: Set<RecordingUse>): void {
  const silent = lines
    .filter(({ recording }) => !recording)
    .map((line) => ({ line, pairs: letterPairs(voiceKeyOf(line)) }));
  const matches = [...unused].slice(0, MOST_COMPARED).flatMap((use) => {
    const own = [...letterPairs(use.key)];
    return silent.flatMap(({ line, pairs }) => {
      // A speaker's name alone would make any two short lines alike.
      const named =
        line.speaker && use.key.startsWith(`${line.speaker}:`) ? letterPairs(line.speaker).size : 0;
      const likeness =
        (2 * (own.filter((pair) => pairs.has(pair)).length - named)) / (own.length + pairs.size - 2 * named);
      return likeness < LEAST_LIKENESS || mayBeFilledIn(use, line) ? [] : { use, line, likeness };
    });
  });
  for (const { use, line } of matches.sort((a, b) => b.likeness - a.likeness))
    if (!line.stale && unused.delete(use)) line.stale = use;
}

/** A list is in the story's order, so a line that was wholly rewritten still lies between the same neighbours. */
function markByPlace(lines: RecordedLine[], uses: RecordingUse[], unused: Set<RecordingUse>): void {
  const places = new Map(lines.map(({ recording, stale }, at) => [recording ?? stale, at]));
  for (const [index, use] of uses.entries()) {
    if (!unused.has(use)) continue;
    const [before, after] = [uses[index - 1], uses[index + 1]];
    const at = before ? (places.get(before) ?? NaN) + 1 : 0;
    const line = lines[at];
    if (!line || line.recording || line.stale || mayBeFilledIn(use, line)) continue;
    const isSameSpeaker = line.speaker ? use.key.startsWith(`${line.speaker}:`) : !use.key.includes(':');
    if ((after && places.get(after) === at + 1) || (!after && isSameSpeaker))
      unused.delete((line.stale = use));
  }
}

/** `unused` are the recordings in the story's own language that belong to no line. */
export function recordedLines(
  { story, texts }: Inspection,
  all: RecordingUse[],
): { lines: RecordedLine[]; unused: RecordingUse[] } {
  const uses = all.filter(({ language }) => language === ownVoices(story)[0]?.language);
  const byReading = new Map(
    uses.flatMap((use) => readingsOf(use.key).map((reading) => [reading, use] as const)),
  );
  const lines = spokenLinesOf(story).map((line): RecordedLine => {
    const own = byReading.get(speakersKey(line.speaker ?? 'Narrador', line.text));
    return { ...line, recording: own ?? byReading.get(anyonesKey(line.text)) };
  });
  // A feature may show a text that is no line, such as a place's description.
  const known = new Set([...texts.keys()].map(anyonesKey));
  const heard = new Set(lines.map(({ recording }) => recording));
  const unused = new Set(uses.filter((use) => !heard.has(use) && !known.has(anyonesKey(use.key))));
  if (unused.size) markByLikeness(lines, unused);
  markByPlace(lines, uses, unused);
  return { lines, unused: [...unused] };
}

/** Each recording with a line of the guion: the one that plays it, or else its list's `@voces`. */
export function withLines(
  { files }: Inspection,
  uses: RecordingUse[],
  lines: RecordedLine[],
): (RecordingUse & { line: number })[] {
  const lineOf = new Map(lines.map(({ recording, stale, line }) => [recording ?? stale, line]));
  return uses.map((use) => ({
    ...use,
    line: lineOf.get(use) ?? files.find(({ name }) => name === use.list.name)!.line,
  }));
}
