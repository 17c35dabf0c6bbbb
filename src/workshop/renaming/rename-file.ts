import { moodFileNames } from '../../art/mood-files.js';
import { usedFiles } from '../../authoring/used-files.js';
import { fileNameOf, folderOf } from '../../files/sorting.js';
import { writeName } from '../../guion/write.js';
import { extensionOf } from '../../model/image-types.js';
import { kindOfFile } from '../../model/media-types.js';
import { MOODS } from '../../model/mood.js';
import { namesake, storableName } from '../files/names.js';
import type { Renaming } from './renaming.js';
import { words } from './words.js';

export const withoutExtension = (name: string): string => name.replace(/\.\w+$/, '');

/** The pictures of an actor's moods are found by its picture's name, so they follow it. */
function moodPictures({ match, analysis }: Renaming, from: string, to: string): [string, string][] {
  const isPortrait = [...analysis.story.actors.values()].some(
    ({ image }) => image && match(image, 'image') === from,
  );
  return (isPortrait ? MOODS : []).flatMap((mood) =>
    moodFileNames({ name: withoutExtension(from) }, mood).flatMap((name): [string, string][] => {
      const path = match(name, 'image');
      return path ? [[path, `${withoutExtension(to)}-${mood}.${extensionOf(path)}`]] : [];
    }),
  );
}

/** `name` has no extension, or the file's own: a file keeps its folder and its kind. */
export function renameFile(renaming: Renaming, from: string, name: string): void {
  const { analysis, before, files, lines, match, mentions } = renaming;
  const extension = from.slice(withoutExtension(from).length);
  const stem = name.toLowerCase().endsWith(extension.toLowerCase()) ? withoutExtension(name) : name;
  const to = folderOf(from) + storableName(stem + extension);
  const moves = new Map([[from, to], ...moodPictures(renaming, from, to)]);
  for (const [old, path] of moves)
    if ((namesake(path, before) ?? old) !== old) throw words.error('taken', path);

  /** A written name keeps the folder that it had. */
  const respelled = (written: string, path?: string): string | undefined => {
    const moved = path && moves.get(path);
    return moved && written.replace(/[^/\\]*$/, () => fileNameOf(moved));
  };
  for (const mention of mentions) {
    const { kind, name: written } = mention;
    const text = kind !== 'actor' && kind !== 'scene' && respelled(written, match(written, kind));
    if (text) lines.replace(mention, writeName(text));
  }
  // Those that found the picture by their own name must now say which it is.
  for (const { path, actor, isThing, line } of usedFiles(analysis, [...before.keys()], 'guion.txt')) {
    if (path !== from) continue;
    if (actor) renaming.declare('actor', { from: actor.name, to: actor.name }, fileNameOf(to));
    else if (isThing) lines.addAfterFirstPart(line, writeName(fileNameOf(to)));
  }
  if (kindOfFile(from) === 'sound')
    renaming.rewriteStrings(([text, file], isVoices) => [
      [text, (isVoices && respelled(file, match(file, 'sound'))) || file],
    ]);
  for (const [old, path] of moves) files.set(old, undefined).set(path, before.get(old));
}
