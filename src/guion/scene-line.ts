import { hasImageExtension } from '../model/image-types.js';
import { isWebAddress, nameKey } from '../model/names.js';
import type { Story } from '../model/story.js';
import { isFirmAction } from './action-line.js';
import { isIdleTail, plain } from './source.js';

export interface SceneHeading {
  /** The best guess, if the line is faulty. */
  name: string;
  background: string;
  /** Why the line is no scene. */
  flaw?: string;
}

/** Reads a line that starts with `[`. */
export function readSceneHeading(text: string, story: Story): SceneHeading {
  const close = text.indexOf(']');
  const [first = '', ...others] = text.slice(1, close < 0 ? undefined : close).split(',');
  const name = plain(first);
  const background = others.join().trim();
  const flawed = (flaw: string, guess = name): SceneHeading => ({ name: guess, background, flaw });

  if (close < 0) return flawed('unclosed');
  if (!isIdleTail(text.slice(close + 1))) return flawed('tail');
  if (!name) return flawed('no-name');
  if (!background && hasImageExtension(name)) return flawed('no-comma', name.split(/[;:=]| \S+$/)[0]);
  if (isFirmAction(others[0] ?? '', story) && nameKey(others[0]!) !== nameKey(name)) {
    return flawed('action');
  }
  if (others.length > 1 && !isWebAddress(background)) return flawed('commas');
  return { name, background };
}
