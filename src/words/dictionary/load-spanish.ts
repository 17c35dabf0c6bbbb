import type { PackedWords } from './dictionary.js';

export const loadSpanish = async (): Promise<PackedWords> => (await import('./spanish.js')).SPANISH;
