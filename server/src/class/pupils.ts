// Who is in the class.
import { nameKey } from '../../../src/model/names.js';
import { CLASS_LIMITS } from '../../../src/online/class-protocol.js';
import { Refusal } from '../refusal.js';
import type { ClassData, Pupil } from './data.js';
import { withoutAnswersOf } from './results.js';

export const pupilOf = ({ pupils }: ClassData, member: string): Pupil | undefined =>
  pupils.find((pupil) => pupil.member === member);

/** A second Ana is Ana (2), as in a table of hand-ins. */
function freeName({ pupils }: ClassData, typed: string): string {
  const taken = new Set(pupils.map(({ name }) => nameKey(name)));
  let name = typed;
  for (let count = 2; taken.has(nameKey(name)); count++) name = `${typed} (${count})`;
  return name;
}

export function addPupil(data: ClassData, member: string, name: string): ClassData {
  if (data.isLocked) throw new Refusal('class-locked', 403);
  if (data.pupils.length >= CLASS_LIMITS.pupils) throw new Refusal('room-full');
  const id = data.lastPupil + 1;
  return { ...data, lastPupil: id, pupils: [...data.pupils, { id, member, name: freeName(data, name) }] };
}

/** Their answers go with them. */
export function removePupil(data: ClassData, id: number): ClassData {
  const { pupils, round, stories } = data;
  return {
    ...data,
    pupils: pupils.filter((pupil) => pupil.id !== id),
    round: round && { ...round, votes: round.votes.filter(({ pupil }) => pupil !== id) },
    stories: withoutAnswersOf(id, stories),
  };
}
