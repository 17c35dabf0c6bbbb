import { BUILT } from './backgrounds/built.js';
import type { BackgroundEntry } from './backgrounds/entry.js';
import { IMAGINED } from './backgrounds/imagined.js';
import { NATURAL } from './backgrounds/natural.js';

export type { BackgroundEntry };

export const BACKGROUNDS: BackgroundEntry[] = [...NATURAL, ...BUILT, ...IMAGINED];
