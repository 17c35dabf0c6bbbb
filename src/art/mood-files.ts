import type { Mood } from '../model/mood.js';
import type { Actor } from '../model/story.js';

/** The names of an actor's own picture in a mood: `Ana-triste`, `ana-asustada`. They have no extension. */
export function moodFileNames({ name, image }: Pick<Actor, 'name' | 'image'>, mood: Mood): string[] {
  const stems = image ? [image.replace(/\.\w+$/, ''), name] : [name];
  return [...new Set(stems.flatMap((stem) => [`${stem}-${mood}`, `${stem}-${mood.replace(/o$/, 'a')}`]))];
}
