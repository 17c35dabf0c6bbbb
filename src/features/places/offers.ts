// What the reader can do, with what they carry, to a thing or a character that they touch.
import type { Run } from '../../model/run.js';
import { isOffered } from '../logic/options.js';
import type { Entry } from './model.js';
import { nameOf } from './sentences.js';
import { ownVerbs, reactionsHere, verbName, type Deed } from './verbs.js';
import { holdsThings, imageOf, inSight, type Target } from './world.js';

export interface OfferEntry extends Entry {
  deed: Deed;
}

/** The verbs for which the story has written what the first does to the second. Using goes both ways. */
const writtenVerbs = (run: Run, first: Target, second: Target): string[] =>
  reactionsHere(run)
    .filter(
      (each) =>
        (each.first === first.key && each.second === second.key) ||
        (each.verb === 'usar' && each.first === second.key && each.second === first.key),
    )
    .flatMap(({ verb, condition }) => (isOffered(condition, run) ? verb : []));

function entryOf(run: Run, verb: string, first: Target, second: Target): OfferEntry {
  const name = nameOf(run, first);
  return {
    text: `@${verb} ${first.key} ${second.id}`,
    label: run.word('places.offer', verbName(run, verb), name),
    mark: { kind: 'carried', key: first.key, name, image: imageOf(run, first.item!) },
    deed: { verb, first, second },
  };
}

/** Each thing carried can be given to a character or used on a thing, so that the list gives no puzzle away. */
export function offersTo(run: Run, target: Target): OfferEntry[] {
  if (target.inBag) return [];
  const carried = inSight(run).filter((thing) => ownVerbs(run, thing).get('usar con'));
  return carried.flatMap((thing) => {
    const verbs = new Set([target.item ? 'usar' : 'dar', ...writtenVerbs(run, thing, target)]);
    // A container has its own button for that, while it is open.
    if (target.item && holdsThings(target.item)) verbs.delete('meter');
    return [...verbs].map((verb) => entryOf(run, verb, thing, target));
  });
}

/** To use a thing on a character is to give it, unless the story says what using it does. */
export function giftsInPlaceOfUse(run: Run, thing: Target, others: Target[]): OfferEntry[] {
  if (!ownVerbs(run, thing).get('dar a')) return [];
  return others
    .filter((other) => !other.item && !writtenVerbs(run, thing, other).includes('usar'))
    .map((other) => {
      const { label, mark, ...entry } = entryOf(run, 'dar', thing, other);
      return {
        ...entry,
        label: `${label}: ${nameOf(run, other)}`,
        mark: { ...mark, point: other.point, replaces: other.id },
      };
    });
}
