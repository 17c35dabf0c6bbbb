import { moodFileNames } from '../art/mood-files.js';
import { fileMatcher } from '../files/match.js';
import { linesOf } from '../model/endings.js';
import { isMedia } from '../model/media-types.js';
import { MOODS } from '../model/mood.js';
import { isNarrator, isWebAddress, nameKey } from '../model/names.js';
import type { ActionLine, Actor, Line } from '../model/story.js';
import type { FileMention, Inspection } from './inspect.js';

/** The files beside a guion, by their path from its folder. A `Map` of bytes is one. */
export interface StoryFiles {
  keys(): Iterable<string>;
  get(path: string): Uint8Array | undefined | Promise<Uint8Array | undefined>;
}

export interface FileUse extends FileMention {
  /** The file that the name stands for, if it is there. */
  path?: string;
  /** The actor whose own picture this is, which no line names. */
  actor?: Actor;
  /** It is the picture of an object that names none, and so is named after it. */
  isThing?: boolean;
}

/** A name with one of the story's variables in it is known only while reading. Any other `$` is the file's own. */
function computedTest({ declarations, ownActions }: Inspection): (name: string) => boolean {
  const variables = new Set([
    ...declarations.flatMap(({ kind, name }) => (kind === 'variable' ? nameKey(name) : [])),
    ...[...ownActions.values()].flatMap(({ parameters }) => parameters),
  ]);
  return (name) => [...name.matchAll(/\$\{?([\p{L}\d_]+)/gu)].some(([, it]) => variables.has(nameKey(it!)));
}

/** Every file that a story asks for, but for those on the web, matched as the player would. */
export function usedFiles(inspection: Inspection, paths: string[], guionName: string): FileUse[] {
  const { story, files, declarations } = inspection;
  const isComputed = computedTest(inspection);
  const match = fileMatcher(paths, { guionName, folder: story.folder });
  const portraits = [...story.actors]
    .filter(([key, { image }]) => !image && !isNarrator(key))
    .map(([, actor]): FileUse => ({ name: actor.name, kind: 'image', line: actor.line, column: 1, actor }));
  const things = declarations
    .filter(({ impliesPicture }) => impliesPicture)
    .map(({ name, line }): FileUse => ({ name, kind: 'image', line, column: 1, isThing: true }));
  if (isWebAddress(story.folder ?? '')) return [];
  return [...files, ...portraits, ...things]
    .filter(({ name }) => !isWebAddress(name) && !isComputed(name))
    .map((use) => ({ ...use, path: match(use.name, use.kind) }));
}

/** Whether the story picks some file by a variable, so that any of them may be needed. */
export function picksFiles(inspection: Inspection): boolean {
  const { story, files } = inspection;
  const isComputed = computedTest(inspection);
  const picks = (line: Line): boolean => {
    const { action, args } = line as ActionLine;
    const parameters = line.kind === 'action' ? story.actions.get(action)!.parameters : [];
    return parameters.some((kind, at) => (kind === 'image' || kind === 'sound') && isComputed(`${args[at]}`));
  };
  return files.some(({ name }) => isComputed(name)) || [...linesOf(story)].some(picks);
}

/** Actors' own pictures in a mood, such as `Ana-triste.png`, which no line names. */
function moodPaths({ story }: Inspection, paths: string[], guionName: string): (string | undefined)[] {
  const match = fileMatcher(paths, { guionName, folder: story.folder });
  return [...story.actors.values()]
    .flatMap((actor) => MOODS.slice(1).flatMap((mood) => moodFileNames(actor, mood)))
    .map((name) => match(name, 'image'));
}

/** The paths that must travel with a story, sorted. */
export function neededPaths(inspection: Inspection, paths: string[], guionName: string): string[] {
  const needed = [
    ...usedFiles(inspection, paths, guionName).map(({ path }) => path),
    ...moodPaths(inspection, paths, guionName),
    ...(picksFiles(inspection) ? paths.filter(isMedia) : []),
  ];
  return [...new Set(needed)].filter((path) => path !== undefined).sort();
}
