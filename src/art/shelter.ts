import type { Ambience } from '../model/state.js';
import type { Art } from './art.js';
import type { BackgroundEntry } from './catalogue/backgrounds.js';

/** The weather lasts across scenes, but stays outside a built-in room. The dark gets in. */
export function ambienceSeen(ambience: Ambience | undefined, background?: Art): Ambience | undefined {
  const isSheltered = (background?.drawing as BackgroundEntry | undefined)?.isSheltered;
  return isSheltered && ambience !== 'noche' && ambience !== 'estrellas' ? undefined : ambience;
}
