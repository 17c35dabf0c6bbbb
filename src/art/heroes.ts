import type { Story } from '../model/story.js';
import { characterArt, type Art } from './art.js';
import { castOf } from './cast.js';
import { ordinaryPeople } from './names/characters.js';

/** The drawings among which a reader picks a personalised actor's: the story's own choice, and every child. */
export function heroChoices(story: Story, key: string): Art[] {
  if (story.noArt) return [];
  const own = castOf(story).get(key);
  const children = ordinaryPeople({ age: 'child' }).filter((child) => child !== own?.drawing);
  return [...(own?.hasMoods ? [own] : []), ...children.map((child) => characterArt(child))];
}
