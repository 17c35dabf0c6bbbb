import type { Actor } from '../model/story.js';
import { writeRecord, progressKey, readRecord, type Records } from './records.js';

/** What a reader made of a personalised actor. What is left out is as the story has it. */
export interface Hero {
  name?: string;
  look?: Actor['look'];
}

export const MAX_HERO_NAME = 24;

/** One line, short enough for a bubble's heading. */
export const tidyName = (typed: string): string =>
  [...typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, MAX_HERO_NAME).join('').trim();

const isText = (value: unknown): value is string => typeof value === 'string';

function heroIn({ name, look }: { name?: unknown; look?: { name?: unknown; options?: unknown } }): Hero {
  const options = Array.isArray(look?.options) ? look.options.filter(isText) : [];
  return {
    name: (isText(name) && tidyName(name)) || undefined,
    look: isText(look?.name) ? { name: look.name, options } : undefined,
  };
}

/** A reader's heroes in one story, by actor key. */
export function readHeroes(records: Records, storyId: string, reader?: string | null): Map<string, Hero> {
  const heroes = readRecord(records, progressKey('heroes', storyId, reader))?.heroes;
  const kept = Array.isArray(heroes) ? heroes.filter((hero) => isText(hero?.actor)) : [];
  return new Map(kept.map((hero) => [hero.actor as string, heroIn(hero)]));
}

export function writeHeroes(
  heroes: Map<string, Hero>,
  records: Records,
  storyId: string,
  reader?: string | null,
): void {
  const kept = [...heroes].map(([actor, hero]) => ({ actor, ...hero }));
  writeRecord(records, progressKey('heroes', storyId, reader), { heroes: kept });
}
