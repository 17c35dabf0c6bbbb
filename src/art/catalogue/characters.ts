import { ANIMALS } from './characters/animals.js';
import type { Character } from './characters/entry.js';
import { FAMILY } from './characters/family.js';
import { PLANTS, SPACE } from './characters/nature.js';
import { TALES } from './characters/tales.js';
import { TRADES } from './characters/trades.js';

export type { Character };

/** The built-in cast. Where several share a name, the first fits it best. */
export const CHARACTERS: Character[] = [...FAMILY, ...TRADES, ...TALES, ...ANIMALS, ...PLANTS, ...SPACE];
