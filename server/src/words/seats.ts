// Who sits where, until the game begins.
import { z } from 'zod/v4';
import { es } from '../../../src/elements/words/locales/es.js';
import { SEAT_COUNTS } from '../../../src/online/words-protocol.js';
import { newGame } from '../../../src/words/game/game.js';
import { MAX_NAME_LENGTH } from '../../../src/words/game/model.js';
import type { Rules } from '../../../src/words/rules/model.js';
import { checked, Refusal } from '../refusal.js';
import { personName } from '../rooms/person-name.js';
import type { WordsData } from './data.js';

const JOINING = z.object({ name: z.union([z.literal(''), personName(MAX_NAME_LENGTH)]).default('') });
const CREATING = JOINING.extend({ seats: z.literal(SEAT_COUNTS) });

export const seatOf = ({ people }: WordsData, member: string): number =>
  people.findIndex((person) => person.member === member);

/** Somebody with no name is called after their portrait, and a second Ana is Ana 2. */
export function namesOf({ people }: WordsData): string[] {
  const typed = people.map(({ name }, seat) => name || es.peopleNames.split(',')[seat]!);
  return typed.map((name, seat) => {
    const twins = typed.slice(0, seat).filter((other) => other === name).length;
    return twins ? `${[...name].slice(0, MAX_NAME_LENGTH - 2).join('')} ${twins + 1}` : name;
  });
}

export function openTable(member: string, options: unknown): WordsData {
  const { name, seats } = checked(CREATING, options);
  return { seatCount: seats, people: [{ member, name }], mailCount: 0 };
}

/** The last to sit down begins the game. */
export function sitDown(data: WordsData, member: string, options: unknown, rules: Rules): WordsData {
  if (data.game) throw new Refusal('room-full');
  const seated = { ...data, people: [...data.people, { member, name: checked(JOINING, options).name }] };
  if (seated.people.length < data.seatCount) return seated;
  const entrants = namesOf(seated).map((name) => ({ name }));
  return { ...seated, game: newGame(entrants, rules) };
}

/** The room goes with the last to leave it. */
export function standUp(data: WordsData, member: string): WordsData | null {
  if (data.game) throw new Refusal('already-begun');
  const people = data.people.filter((person) => person.member !== member);
  return people.length ? { ...data, people } : null;
}
