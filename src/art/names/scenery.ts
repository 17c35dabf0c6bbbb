import { BACKGROUNDS, type BackgroundEntry } from '../catalogue/backgrounds.js';
import { THINGS, type ThingEntry } from '../catalogue/things.js';
import { NounIndex } from './noun-index.js';
import { BACKGROUND_SYNONYMS, THING_SYNONYMS } from './synonyms.js';
import { wordsOf } from './words.js';

const backgrounds = new NounIndex(BACKGROUNDS, BACKGROUND_SYNONYMS);
const things = new NounIndex(THINGS, THING_SYNONYMS);

/** By the first place that it names: `casa del bosque` is a house. */
export const backgroundFor = (name: string): BackgroundEntry | undefined =>
  backgrounds.findAll(wordsOf(name))[0]?.entries[0];

/** By the first thing that it names, though not its owner: `el sueño del libro` is no book. */
export const thingFor = (name: string): ThingEntry | undefined =>
  things.findAll(wordsOf(name)).find(({ word }) => !word.isOwner)?.entries[0];
