import { ownWords, type Word } from '../../../../i18n/own-words.js';
import type { PlayerHost } from '../../player.js';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';

export type ClassWord = Word<typeof es>;

export const classWords = ({ language }: PlayerHost): ClassWord =>
  ownWords('class', { es, en, pt }, language);
