import { endingsOf, linesOf } from '../model/endings.js';
import { isMedia } from '../model/media-types.js';
import { nameKey } from '../model/names.js';
import type { ActionLine } from '../model/story.js';
import type { Inspection } from './inspect.js';

export interface StoryText {
  text: string;
  line: number;
  /** The author's name, an actor's, or a scene's that names an ending: these often stay as they are. */
  isName: boolean;
}

/** All that a reader sees of an author's words, each once and in the order written. */
export function textsOf({ story, texts, rawLines }: Inspection): StoryText[] {
  const all = new Map<string, StoryText>();
  const add = (text: string | undefined, line: number, isName = false): void => {
    if (text && /\p{L}/u.test(text.replace(/(\\\$)|\$\{?[\p{L}\d_]+/gu, '$1')) && !all.has(text)) {
      all.set(text, { text, line, isName });
    }
  };
  for (const [text, line] of texts) add(text, line, story.actors.get(nameKey(text))?.name === text);
  const lineOf = (text = ''): number => rawLines.findIndex((raw) => raw.includes(text.slice(0, 12))) + 1 || 1;
  add(story.author, lineOf(story.author), true);
  add(story.synopsis, lineOf(story.synopsis));
  // A screen reader says what is held.
  for (const line of linesOf(story)) {
    const { action = '', args = [] } = line as Partial<ActionLine>;
    if (story.actions.get(action)?.tellsPicture && !isMedia(`${args[0]}`)) add(`${args[0]}`, line.line, true);
  }
  for (const key of endingsOf(story)) {
    const scene = story.scenes.get(key);
    if (scene) add(scene.name, scene.line, true);
  }
  return [...all.values()].sort((a, b) => a.line - b.line);
}
