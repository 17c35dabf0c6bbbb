import { usedArt, type UsedArt } from '../../art/used-art.js';
import type { Inspection } from '../../authoring/inspect.js';
import type { StoryMap } from '../../authoring/story-map.js';
import { usedFiles } from '../../authoring/used-files.js';
import { fileMatcher } from '../../files/match.js';
import { backgroundSetBy } from '../../art/mentions.js';
import { nameKey } from '../../model/names.js';
import type { Story } from '../../model/story.js';

/** One of the story's own files, or a built-in drawing, by its path. */
export type PictureSource = { file: string; art?: undefined } | { art: string; file?: undefined };

/** Which picture stands for each of a story's names. */
export interface StoryPictures {
  /** The built-in drawing that each name took. */
  art: UsedArt[];
  /** By scene key: what shows on coming to it by the shortest way. */
  backgrounds: Map<string, PictureSource | undefined>;
}

/** The name of the background that shows in each scene, its own or one that it keeps. */
function backgroundNames({ scenes }: Story, { nodes, edges }: StoryMap): Map<string, string | undefined> {
  const exits = new Map(nodes.map(({ id }) => [id, [] as string[]]));
  for (const { from, to } of edges) exits.get(from)!.push(to);
  const names = new Map(nodes.slice(0, 1).map(({ id, background }) => [id, background]));
  for (const [id, name] of names) {
    const left = scenes.get(id)!.lines.map(backgroundSetBy).findLast(Boolean) ?? name;
    for (const to of exits.get(id)!) if (!names.has(to)) names.set(to, scenes.get(to)!.background ?? left);
  }
  return new Map(nodes.map(({ id, background }) => [id, names.get(id) ?? background]));
}

export function picturesOf(inspection: Inspection, map: StoryMap, paths: string[]): StoryPictures {
  const { story } = inspection;
  const match = fileMatcher(paths, { folder: story.folder });
  const others = usedFiles(inspection, paths, 'guion.txt').filter(
    ({ kind, path }) => kind === 'image' && !path,
  );
  const art = usedArt(story, (name) => !!match(name, 'image'), others);
  const artOf = (role: UsedArt['role']): Map<string, string> =>
    new Map(art.filter((it) => it.role === role).map(({ name, path }) => [nameKey(name), path]));
  const [named, scenes] = [artOf('background'), artOf('scene')];
  const sourceOf = (scene: string, name?: string): PictureSource | undefined => {
    const file = name && match(name, 'image');
    const drawn = name ? named.get(nameKey(name)) : scenes.get(scene);
    return file ? { file } : drawn ? { art: drawn } : undefined;
  };
  const backgrounds = [...backgroundNames(story, map)].map(([id, name]) => [id, sourceOf(id, name)] as const);
  return { art, backgrounds: new Map(backgrounds) };
}

/** The built-in drawing that an actor took, if it has no file of its own. */
export const artOfActor = ({ art }: StoryPictures, name: string): UsedArt | undefined =>
  art.find((it) => it.role === 'actor' && nameKey(it.name) === nameKey(name));
