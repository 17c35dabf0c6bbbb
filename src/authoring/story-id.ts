import { hash } from '../engine/random.js';
import type { Story } from '../model/story.js';
import { slugOf } from './slug.js';

/** Its `@id`, or else one that is the same after most edits, so that readers' saves outlive them. */
export function storyIdOf({ id, author, scenes }: Story, title: string): string {
  const [opening] = scenes.values();
  return (
    id ??
    `${slugOf(title)}-${hash(JSON.stringify([title, author, opening?.name, opening?.background])).toString(36)}`
  );
}
