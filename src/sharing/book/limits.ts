import type { Inspection } from '../../authoring/inspect.js';
import { bookWords } from './words.js';

/** What this story does that paper cannot, as sentences for its author. */
export function paperLimits({ story, files, sources, declarations }: Inspection, language: string): string[] {
  const has = (feature: string): boolean => story.features.some(({ name }) => name === feature);
  const limits = {
    variables: declarations.some(({ kind }) => kind === 'variable'),
    score: !!story.isScored,
    chance: sources.some(({ text }) => /^(@(variable|poner|si)|.*\[si).*\bazar *\(/i.test(text)),
    bag: has('bag'),
    battle: sources.some(({ directive }) => directive === 'batalla'),
    places: has('places'),
    walking: has('walking') || has('maze'),
    games: story.features.some(({ name }) => !/^(logic|bag|battle|places|walking|maze)$/.test(name)),
    sound: files.some(({ kind }) => kind === 'sound') || !!story.voices?.length,
  };
  const words = bookWords(language);
  return (Object.keys(limits) as (keyof typeof limits)[])
    .filter((name) => limits[name])
    .map((name) => words[name]);
}
