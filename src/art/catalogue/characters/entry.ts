import type { LookPart } from '../../look-choices.js';
import { MEASURES } from './measures.js';

export interface Character {
  id: string;
  label: string;
  /** For `alt`: "un lobo gris". */
  description: string;
  /** Its group in the gallery. */
  kind: string;
  /** The singular nouns and tale names that it fits. Some are several words. */
  names: string[];
  /** In stage units. */
  height: number;
  /** Where the centre of a held thing goes, as fractions of the picture. */
  hand: { x: number; y: number };
  /** What a look can change in it. */
  looks: LookPart[];
  /** Its colour as drawn, if it has fur, feathers or the like. */
  fur?: string;
  gender?: 'f' | 'm';
  age?: 'child' | 'adult' | 'old';
}

type Who = Pick<Character, 'gender' | 'age'>;
type Row = [id: string, label: string, description: string, height: number, names: string, who?: Who];

export const GIRL: Who = { gender: 'f', age: 'child' };
export const BOY: Who = { gender: 'm', age: 'child' };
export const WOMAN: Who = { gender: 'f', age: 'adult' };
export const MAN: Who = { gender: 'm', age: 'adult' };
export const OLD_WOMAN: Who = { gender: 'f', age: 'old' };
export const OLD_MAN: Who = { gender: 'm', age: 'old' };

export const ofKind = (kind: string, rows: Row[]): Character[] =>
  rows.map(([id, label, description, height, names, who]) => ({
    id,
    label,
    description,
    kind,
    names: names.split(', '),
    height,
    ...MEASURES[id]!,
    ...who,
  }));
