/** A picture's fragment for one is its `nameKey`: `#picaro`. */
export const MOODS = [
  'normal',
  'feliz',
  'triste',
  'enojado',
  'sorprendido',
  'asustado',
  'pícaro',
  'dormido',
] as const;

export type Mood = (typeof MOODS)[number];
