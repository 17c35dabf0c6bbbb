import type { Story } from '../model/story.js';
import type { Art } from './art.js';
import { heroChoices } from './heroes.js';
import { ArtMatcher } from './matcher.js';
import { backgroundsNamed, picturesActedWith, type Mention } from './mentions.js';
import { sceneBackgrounds } from './scene-backgrounds.js';

export interface UsedArt extends Art, Mention {
  /** A `scene` takes its background from its own name. A costume counts as a `thing`. */
  role: 'actor' | 'background' | 'scene' | 'thing';
}

/** Whether the author has a file for a picture, named as the guion does: `Lobo`, `bosque.png`. */
export type HasOwnFile = (name: string) => boolean;

/**
 * The built-in drawings that a story shows, once for each name.
 * `others` are pictures that only a feature's declarations name, such as a bag's objects: see `usedFiles`.
 */
export function usedArt(story: Story, hasOwnFile: HasOwnFile, others: Mention[] = []): UsedArt[] {
  if (story.noArt) return [];
  const matcher = new ArtMatcher(story);
  const used = new Map<string, UsedArt>();
  const note = (role: UsedArt['role'], { name, line }: Mention, file = name): void => {
    const art = !used.has(file) && !name.includes('$') && !hasOwnFile(file) && matcher.forName(file);
    if (art) used.set(file, { ...art, role, name, line });
  };
  for (const actor of story.actors.values()) note('actor', actor, actor.image);
  for (const mention of backgroundsNamed(story)) note('background', mention);
  for (const mention of [...picturesActedWith(story), ...others]) note('thing', mention);
  const scenes = [...sceneBackgrounds(story)].map(([key, art]): UsedArt => {
    const { name, line } = story.scenes.get(key)!;
    return { ...art, role: 'scene', name, line };
  });
  return [...used.values(), ...scenes];
}

/** The paths, from dist/art/, of all that must travel with a story. A reader who picks a hero may need any child. */
export function packedArtPaths(story: Story, hasOwnFile: HasOwnFile, others?: Mention[]): string[] {
  const heroes = [...story.actors].flatMap(([key, { personalised }]) =>
    personalised ? heroChoices(story, key) : [],
  );
  return [...new Set([...usedArt(story, hasOwnFile, others), ...heroes].map(({ path }) => path))].sort();
}
