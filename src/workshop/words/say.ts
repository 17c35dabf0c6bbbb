import { defineWords } from './define.js';
import { en } from './en.js';
import { es } from './es.js';

export type { Language } from './define.js';
export type Word = keyof typeof es;

export const words = defineWords({ es, en });

export type Say = ReturnType<typeof words.in>;
