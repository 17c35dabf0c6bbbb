// A story's recordings, and the changes to them. Each change is one step to undo. It has no DOM.
import { strToU8 } from 'fflate';
import { ownVoices, recordedLines, type RecordedLine } from '../../authoring/recorded-lines.js';
import { slugOf } from '../../authoring/slug.js';
import { voiceKeyOf } from '../../authoring/spoken-lines.js';
import { quote } from '../../authoring/strings.js';
import { usedFiles } from '../../authoring/used-files.js';
import { recordingUses, type RecordingUse } from '../../authoring/voice-lists.js';
import { fileMatcher } from '../../files/match.js';
import { decodeText } from '../../guion/decode.js';
import { readEntries } from '../../guion/translation.js';
import { writeDirective } from '../../guion/write.js';
import { isWebAddress } from '../../model/names.js';
import { withoutMarks } from '../../stage/recordings.js';
import type { Files } from '../drafts/database.js';
import { declaration } from '../files/edits-to-use.js';
import { checkRoom } from '../files/names.js';
import { rewritePairs, type Pair } from '../renaming/strings-files.js';
import { sceneAt, type Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';
import type { FileChanges } from '../story/files-field.js';
import type { OpenStory } from '../story/open-story.js';
import { words } from './words.js';

export interface Recordings {
  analysis: Analysis;
  files: Files;
  uses: RecordingUse[];
  lines: RecordedLine[];
  unused: RecordingUse[];
}

/** As the story is when this settles. */
export async function recordingsOf(story: OpenStory): Promise<Recordings> {
  const analysis = await story.analysed();
  const { files } = story;
  const uses = await recordingUses(analysis.story, files, matcherOf(analysis, files));
  return story.isAnalysed ? { analysis, files, uses, ...recordedLines(analysis, uses) } : recordingsOf(story);
}

const matcherOf = ({ story }: Analysis, files: Files): ReturnType<typeof fileMatcher> =>
  fileMatcher(files.keys(), { folder: story.folder });

function freeName(nameOf: (count: number) => string, isTaken: (name: string) => unknown): string {
  for (let count = 1; ; count++) if (!isTaken(nameOf(count))) return nameOf(count);
}

/** The list that new recordings go in, and the line that declares it if there is none. */
function listOf({ analysis, files }: Recordings): { path: string; edits: Edit[] } {
  const match = matcherOf(analysis, files);
  const declared = ownVoices(analysis.story).at(-1)?.file;
  if (isWebAddress(declared ?? '') || isWebAddress(analysis.story.folder ?? ''))
    throw words.error('onTheWeb');
  if (declared) return { path: match(declared, 'translation') ?? declared, edits: [] };
  const path = freeName(
    (count) => `voces${count > 1 ? `-${count}` : ''}.strings`,
    (name) => match(name, 'translation'),
  );
  return {
    path,
    edits: [declaration(analysis, writeDirective('voces', analysis.story.language ?? 'es', path))],
  };
}

/** Puts the pair after the one with that key, or else first. Notes and the other pairs stay as they were written. */
function withPair(list: Uint8Array, pair: Pair, after?: string): Uint8Array {
  const placed = after && rewritePairs(list, (other) => (other[0] === after ? [other, pair] : [other]));
  if (placed) return placed;
  const text = decodeText(list).replace(/^\ufeff/, '');
  return strToU8(`${quote(pair[0])} = ${quote(pair[1])};${text.includes('\r\n') ? '\r\n' : '\n'}${text}`);
}

/** Takes pairs out of their lists, and their sounds out of the story unless something else plays them. */
function without({ analysis, files, uses }: Recordings, gone: RecordingUse[]): FileChanges {
  const changes: FileChanges = new Map();
  const others = [
    ...uses.filter((use) => !gone.includes(use)),
    ...usedFiles(analysis, [...files.keys()], 'guion.txt'),
  ];
  const kept = new Set(others.map(({ path }) => path));
  for (const { list, key, path } of gone) {
    const bytes = changes.get(list.path) ?? files.get(list.path)!;
    changes.set(list.path, rewritePairs(bytes, (pair) => (pair[0] === key ? [] : [pair])) ?? bytes);
    if (path && !kept.has(path)) changes.set(path, undefined);
  }
  return changes;
}

/** The pair that is this line's own. An actor's line may be playing one that is anybody's. */
const ownUse = ({ recording, stale, speaker, text }: RecordedLine): RecordingUse | undefined =>
  recording && (!speaker || withoutMarks(recording.key) !== withoutMarks(text)) ? recording : stale;

/** Named after its scene. The name of the sound that it replaces may be free again. */
function soundName(
  { analysis, files, uses }: Recordings,
  line: number,
  changes: FileChanges,
  old?: RecordingUse,
): string {
  const stem = `voz-${slugOf(sceneAt(analysis.story, line)?.name ?? '')}`;
  const match = matcherOf(analysis, new Map([...files].filter(([path]) => !changes.has(path))));
  const isListed = (name: string): boolean => uses.some((use) => use !== old && use.name === name);
  return freeName(
    (count) => `${stem}-${count}.mp3`,
    (name) => match(name, 'sound') || isListed(name),
  );
}

/** Gives a line this sound, in place of the one it had. The list is kept in the story's order. */
export async function setRecording(story: OpenStory, wanted: RecordedLine, sound: Uint8Array): Promise<void> {
  const recordings = await recordingsOf(story);
  const { files, lines } = recordings;
  const { path, edits } = listOf(recordings);
  const list = files.get(path) ?? new Uint8Array();
  if (readEntries(list).problems.some(({ reason }) => reason.endsWith('not-text')))
    throw words.error('badList', path);

  const at = lines.findIndex((line) => voiceKeyOf(line) === voiceKeyOf(wanted));
  const old = lines[at] && ownUse(lines[at]);
  const changes = without(recordings, old ? [old] : []);
  const name = soundName(recordings, wanted.line, changes, old);
  checkRoom(name, sound, files);
  const pair: Pair = [voiceKeyOf(wanted), name];
  if (old?.list.path === path) {
    changes.set(path, rewritePairs(list, (other) => [other[0] === old.key ? pair : other]) ?? list);
  } else {
    const earlier = lines.slice(0, Math.max(0, at)).map(({ recording, stale }) => recording ?? stale);
    changes.set(path, withPair(list, pair, earlier.findLast((use) => use?.list.path === path)?.key));
  }
  story.apply(edits, changes.set(name, sound));
}

/** Lets a line whose words changed go on playing what was recorded for it. */
export function keepStale(story: OpenStory, line: RecordedLine): void {
  const { list, key } = line.stale!;
  const bytes = story.files.get(list.path)!;
  const changed = rewritePairs(bytes, (pair) => [pair[0] === key ? [voiceKeyOf(line), pair[1]] : pair]);
  story.apply([], new Map([[list.path, changed ?? bytes]]));
}

export async function removeRecordings(story: OpenStory, keys: string[]): Promise<void> {
  const recordings = await recordingsOf(story);
  const language = ownVoices(recordings.analysis.story)[0]?.language;
  const gone = recordings.uses.filter((use) => use.language === language && keys.includes(use.key));
  story.apply([], without(recordings, gone));
}
