import { ANIMALS } from './characters/animals.js';
import type { Character } from './characters/entry.js';
import { FAMILY } from './characters/family.js';
import { TALES } from './characters/tales.js';

export type { Character };

/** The built-in cast. Where several share a name, the first fits it best. */
export const CHARACTERS: Character[] = [...FAMILY, ...TALES, ...ANIMALS];
