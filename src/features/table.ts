import { bag } from './bag/manifest.js';
import { battle } from './battle/manifest.js';
import { logic } from './logic/manifest.js';
import type { Manifest } from './manifest.js';
import { maze } from './maze/manifest.js';
import { places } from './places/manifest.js';
import { walking } from './walking/manifest.js';
import { words } from './words/manifest.js';

/** The one place that knows the features: each comes after those that it needs. */
export const FEATURES: Manifest[] = [logic, bag, battle, places, walking, maze, words];
