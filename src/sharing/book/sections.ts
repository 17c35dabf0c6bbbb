// Cuts a story into numbered sections, none of which is longer than a page.
import type { Inspection } from '../../authoring/inspect.js';
import { loadFeatureWords } from '../../engine/feature-words.js';
import { loadVerbs } from '../../engine/verbs.js';
import { nameKey } from '../../model/names.js';
import type { State } from '../../model/state.js';
import type { Wording } from '../../model/words.js';
import type { Entry, Moment } from './entries.js';
import { PaperReading } from './paper-reading.js';

export interface Section {
  /** The key of its scene. */
  scene: string;
  entries: Entry[];
  moment: Moment;
  /** An estimate, on the long side, of the lines that it prints as. */
  lines: number;
  /** The scene goes on in the next section. */
  isContinued?: boolean;
}

/** These two fit the style in page.ts on A4 and Letter, in the widest of the usual fonts. */
export const MOST_LINES = 27;
const LETTERS_A_LINE = 72;
/** What "Si eliges …, ve al 7" and a speaker's name add, and the space between paragraphs. */
const [EXTRA_LETTERS, GAP] = [24, 0.25];
const LONGEST_PARAGRAPH = /.{1,900}(?: |$)|.{1,900}/gu;

function linesOf(entry: Entry): number {
  const texts =
    entry.kind === 'line'
      ? [entry.step.text, entry.step.actor]
      : Object.values({ ...entry, kind: '', scene: '' });
  const letters = texts.reduce<number>((sum, text) => sum + (typeof text === 'string' ? text.length : 0), 0);
  const width = Math.max(20, LETTERS_A_LINE - 4 * entry.depth);
  const space = /question|ending/.test(entry.kind) ? 1.5 : entry.kind === 'option' ? 0.6 : GAP;
  return Math.ceil((letters + (entry.kind === 'line' ? 2 : EXTRA_LETTERS)) / width) + space;
}

function inParagraphs(entry: Entry): Entry[] {
  const parts = entry.kind === 'line' ? entry.step.text!.match(LONGEST_PARAGRAPH)! : [];
  if (entry.kind !== 'line' || parts.length < 2) return [entry];
  return parts.map((text) => ({ ...entry, step: { ...entry.step, text, emphasis: undefined } }));
}

/** The fullest stage, and of those the last at which somebody shows a mood, or else speaks. */
function bestMoment(entries: Entry[]): Moment {
  const worth = ({ state, speaker, mood }: Moment): number =>
    4 * state.actors.filter(({ visible }) => visible).length + (mood ? 2 : speaker ? 1 : 0);
  return entries.map(({ moment }) => moment!).reduce((best, one) => (worth(one) >= worth(best) ? one : best));
}

function cut(scene: string, all: Entry[]): Section[] {
  const sum = (entries: Entry[]): number => entries.reduce((lines, entry) => lines + linesOf(entry), 0);
  const total = sum(all);
  const even = total / Math.ceil(total / MOST_LINES);
  const parts: Entry[][] = [[]];
  for (const entry of all) {
    const part = parts.at(-1)!;
    const isGoodPlace = !entry.depth && /line|question|note/.test(entry.kind);
    if (part.length && sum([...part, entry]) > MOST_LINES) {
      // A question stays with its options, and a condition with its lines, if they fit on a page together.
      const from = isGoodPlace
        ? 0
        : part.findLastIndex(({ depth, kind }) => !depth && /question|condition/.test(kind));
      parts.push(from > 0 && sum([...part.slice(from), entry]) <= MOST_LINES ? part.splice(from) : []);
    } else if (isGoodPlace && total > MOST_LINES && sum(part) >= even) parts.push([]);
    parts.at(-1)!.push(entry);
  }
  return parts.map((entries, at) => ({
    scene,
    entries,
    moment: bestMoment(entries),
    lines: sum(entries),
    isContinued: at < parts.length - 1,
  }));
}

/** In the order written. A scene's stage is as the shortest way to it leaves it. */
export async function sectionsOf({ story, sources, declarations }: Inspection): Promise<Section[]> {
  const wording: Wording = { words: await loadFeatureWords(story, story.language ?? 'es') };
  if (story.needsVerbs) await loadVerbs(wording);
  const places = new Map(sources.map(({ line }, at) => [line, at]));
  const variables = new Set(
    declarations.flatMap(({ kind, name }) => (kind === 'variable' ? nameKey(name) : [])),
  );
  const guion = { story, sources, places, variables, wording };
  const sections = new Map<string, Section[]>();
  for (const start of story.scenes.keys()) {
    const queue: [string, State?][] = [[start]];
    for (const [key, state] of queue) {
      if (sections.has(key)) continue;
      const reading = new PaperReading(guion, state);
      reading.readScene(key, story.scenes.get(key)!);
      const entries = reading.entries.flatMap(inParagraphs);
      sections.set(
        key,
        entries.length
          ? cut(key, entries)
          : [{ scene: key, entries, moment: { state: reading.state }, lines: 0 }],
      );
      queue.push(...reading.exits);
    }
  }
  return [...story.scenes.keys()].flatMap((key) => sections.get(key)!);
}
