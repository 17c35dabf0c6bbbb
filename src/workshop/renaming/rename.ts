import { charactersCalled } from '../../art/cast.js';
import { charactersByNoun } from '../../art/names/characters.js';
import { backgroundFor } from '../../art/names/scenery.js';
import { inspectGuion } from '../../authoring/inspect.js';
import { textsOf } from '../../authoring/texts.js';
import { isError } from '../../model/diagnostic.js';
import { isNarrator, nameKey } from '../../model/names.js';
import { backgroundEdits } from '../files/background-edits.js';
import { StoryDocument } from '../story/document.js';
import type { Edit } from '../story/edits.js';
import type { OpenStory } from '../story/open-story.js';
import { artOfActor } from '../story/pictures.js';
import { replaceWord, wholeWordsIn } from './line-changes.js';
import { renameFile } from './rename-file.js';
import { Renaming } from './renaming.js';
import type { Pair } from './strings-files.js';
import { words } from './words.js';

export interface Subject {
  kind: 'actor' | 'scene' | 'file';
  /** A file's is its path. */
  name: string;
}

/** An actor keeps its picture, unless that came from its name and the new name asks for another. */
function keepPicture(renaming: Renaming, from: string, to: string): void {
  const { story, pictures } = renaming.analysis;
  const { image, look } = story.actors.get(nameKey(from))!;
  if (image || nameKey(from) === nameKey(to)) return;
  const file = renaming.match(from, 'image');
  const art = artOfActor(pictures, from);
  const isPicked = look && charactersCalled(look.name).length > 0;
  if (file)
    renaming.declare('actor', { from, to }, story.folder ? file.slice(file.lastIndexOf('/') + 1) : file);
  else if (art && !isPicked && !charactersByNoun(to).length)
    renaming.declare('aspecto', { from, to }, art.drawing.id);
}

/** Likewise a scene keeps its built-in background. */
function keepBackground(renaming: Renaming, from: string, to: string): void {
  const { analysis } = renaming;
  const art = analysis.pictures.art.find(
    ({ role, name, keeps }) => role === 'scene' && name === from && !keeps,
  );
  if (!art || backgroundFor(to)) return;
  for (const { line, text } of backgroundEdits(analysis, art.line, art.drawing.label.toLowerCase())) {
    const column = analysis.rawLines[line - 1]!.indexOf(']') + 1;
    renaming.lines.replace({ line, column, endColumn: column }, text.slice(column - 1, text.indexOf(']')));
  }
}

/** Wherever the name is a word of the story's text, and no part of another name. */
function rewriteProse({ analysis, mentions, lines }: Renaming, from: string, to: string): void {
  for (const { line } of analysis.sources)
    for (const at of wholeWordsIn(analysis.rawLines[line - 1]!, from)) {
      const isMention = mentions.some(
        (it) => it.line === line && it.column <= at + 1 && at + 1 < it.endColumn,
      );
      if (!isMention) lines.replace({ line, column: at + 1, endColumn: at + 1 + from.length }, to);
    }
}

function textAfter(text: string, edits: Edit[]): string {
  const copy = new StoryDocument(text, new Map());
  copy.apply(edits);
  return copy.text;
}

async function renameName(
  renaming: Renaming,
  { kind, name: from }: Subject,
  to: string,
  inProse: boolean,
): Promise<void> {
  const { analysis } = renaming;
  const table = kind === 'actor' ? 'actors' : 'scenes';
  const key = nameKey(to);
  const isTaken = key !== nameKey(from) && analysis.story[table].has(key);
  if (isTaken || (kind === 'actor' && isNarrator(key))) throw words.error('taken', to);
  renaming.rewriteMentions(kind === 'actor' ? 'actor' : 'scene', from, to);
  (kind === 'actor' ? keepPicture : keepBackground)(renaming, from, to);
  if (inProse) rewriteProse(renaming, from, to);

  // Some names cannot stand everywhere, such as `y` in a condition, or five words before a colon.
  const after = await inspectGuion(textAfter(analysis.text, renaming.edits));
  const isWorse = after.problems.filter(isError).length > analysis.problems.filter(isError).length;
  if (isWorse || !after.story[table].has(key)) throw words.error('unusable', to);

  const texts = new Set(textsOf(after).map(({ text }) => text));
  const reworded = (text: string): string => (inProse || text === from ? replaceWord(text, from, to) : text);
  renaming.rewriteStrings((pair, isVoices): Pair[] => {
    const [original, translation] = pair;
    // A recording still says the old name, so only its speaker changes.
    if (isVoices)
      return [
        kind === 'actor' && original.startsWith(`${from}: `)
          ? [to + original.slice(from.length), translation]
          : pair,
      ];
    const changed: Pair = [reworded(original), reworded(translation)];
    if (changed[0] === original || !texts.has(changed[0])) return [pair];
    return texts.has(original) ? [pair, changed] : [changed];
  });
}

/** Renames an actor, a scene or a file, and every use of it, as one step to undo. Throws if the name will not do. */
export async function rename(
  story: OpenStory,
  subject: Subject,
  name: string,
  inProse = false,
): Promise<void> {
  const renaming = new Renaming(await story.analysed(), story.files);
  const to = name.normalize().replace(/\s+/g, ' ').trim();
  if (!nameKey(to)) throw words.error('unusable', to);
  if (subject.kind === 'file') renameFile(renaming, subject.name, to);
  else await renameName(renaming, subject, to, inProse && subject.kind === 'actor');
  // Another tab may have written meanwhile.
  if (story.text !== renaming.analysis.text) return rename(story, subject, name, inProse);
  story.apply(renaming.edits, renaming.files);
}
