import { sceneBackground } from '../files/picture.js';
import { everyLine } from '../model/endings.js';
import { nameKey } from '../model/names.js';
import type { ActionLine, Scene, Story } from '../model/story.js';

/** The names of the pictures that a scene shows. `showing` is the named background that the reader comes with. */
export function picturesOf(scene: Scene, story: Story, showing?: string): Set<string> {
  const names = [scene.background ?? showing ?? sceneBackground(nameKey(scene.name))];
  for (const line of everyLine(scene.lines)) {
    const { actor, action = '', args = [], background } = line as Partial<ActionLine & Scene>;
    const kinds = story.actions.get(action)?.parameters ?? [];
    const shown = args.filter((_, at) => /^(image|actor)$/.test(kinds[at] ?? ''));
    for (const name of [actor, background, ...shown]) if (name) names.push(`${name}`);
  }
  // A name with a variable in it is known only when its line runs.
  return new Set(names.filter((name) => !name.includes('$')));
}
