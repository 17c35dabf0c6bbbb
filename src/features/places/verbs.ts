// Which verbs a thing offers, and with what.
import type { Run } from '../../model/run.js';
import { isOffered } from '../logic/options.js';
import { declarationsOf, placeOf, VERBS, type Entry, type Reaction } from './model.js';
import { capitalised } from './sentences.js';
import {
  hasLid,
  holding,
  holdsThings,
  inSight,
  isDark,
  isFixed,
  isLit,
  isOpen,
  placeHere,
  type Target,
} from './world.js';

export interface Deed {
  verb: string;
  first: Target;
  second?: Target;
}

export interface VerbEntry extends Entry {
  verb: string;
  /** What the reader picks from next, if it takes two. */
  others?: Target[];
  /** The thing picked is the container, so the other one is what goes in or out. */
  reversed?: boolean;
}

const JOINTS = new Map([
  ['usar', 'con'],
  ['dar', 'a'],
  ['meter', 'en'],
]);

export function verbName(run: Run, verb: string): string {
  const own = declarationsOf(run).verbs.get(verb)?.name;
  return own ? capitalised(run.text(own)) : run.word(`places.${verb}`);
}

/** The scene's own come first. */
export const reactionsHere = (run: Run): Reaction[] => [
  ...holding(run, placeHere(run).reactions),
  ...placeOf(run, '').reactions,
];

/** Whether each verb that its attributes speak of can be done now. Only of the rest may a `@cuando` offer one. */
export function ownVerbs(run: Run, { item, inBag = false, within }: Target): Map<string, boolean> {
  const verbs = new Map([['examinar', true]]);
  if (!item) return verbs.set('hablar', true);
  const pair = (on: string, off: string, isOn: boolean): unknown => verbs.set(on, !isOn).set(off, isOn);
  // What is put down in the dark could never be found again.
  const canPart = inBag && !isDark(run);
  if (!isFixed(item)) {
    verbs.set('tomar', !inBag && !within).set('sacar', !!within);
    verbs.set('usar con', inBag).set('dar a', inBag).set('meter en', canPart).set('dejar', canPart);
  }
  if (hasLid(item)) pair('abrir', 'cerrar', isOpen(run, item));
  if (item.flags.has('luz')) pair('encender', 'apagar', isLit(run, item));
  if (item.texts.has('escrito')) verbs.set('leer', true);
  if (item.flags.has('comida')) verbs.set('comer', true);
  if (item.flags.has('bebida')) verbs.set('beber', true);
  if (item.stats.has('cura')) verbs.set('usar', true);
  return verbs;
}

/** `reaches` tells what the protagonist can get to. The rest can only be looked at. */
export function verbsFor(run: Run, target: Target, reaches: (target: Target) => boolean): VerbEntry[] {
  const verbs = ownVerbs(run, target);
  const reactions = reactionsHere(run).filter(
    ({ verb, first }) => first === target.key && !/^(ir|mirar|pulsar)$/.test(verb),
  );
  for (const { verb, joint = verb === 'usar' ? undefined : JOINTS.get(verb), condition } of reactions) {
    const form = joint ? `${verb} ${JOINTS.get(verb) ?? joint}` : verb;
    if (!verbs.has(form) && isOffered(condition, run)) verbs.set(form, true);
  }

  const near = inSight(run).filter((other) => other.id !== target.id && reaches(other));
  const entryFor = (form: string, reversed?: Target[]): VerbEntry => {
    const [verb = '', joint] = form.split(' ');
    const name = verbName(run, verb);
    const fits = ({ key, item }: Target): boolean =>
      reactions.some((each) => each.verb === verb && each.second === key) ||
      (verb === 'dar' ? !item : verb !== 'meter' || (!!item && holdsThings(item)));
    return {
      text: `@${form}${reversed ? '…' : ''}`,
      label: joint || reversed ? run.word(`places.${joint ?? 'something'}`, name) : name,
      mark: { kind: 'verb', key: verb },
      verb,
      others: reversed ?? (joint ? near.filter(fits) : undefined),
      reversed: !!reversed,
      minor: !!(joint ?? reversed) || undefined,
    };
  };
  if (!reaches(target)) return [entryFor('examinar')];

  const entries = [...verbs].flatMap(([form, canBe]) => (canBe ? entryFor(form) : []));
  const { item } = target;
  if (item && holdsThings(item) && isOpen(run, item)) {
    entries.push(
      entryFor(
        'sacar',
        near.filter((other) => other.within?.id === target.id && !isFixed(other.item!)),
      ),
      entryFor(
        'meter',
        near.filter((other) => ownVerbs(run, other).get('meter en')),
      ),
    );
  }
  // The story's own verbs matter most, so they come right after looking.
  const rank = ({ verb }: VerbEntry): number => Math.abs(VERBS.indexOf(verb) + 0.1);
  return entries.filter(({ others }) => others?.length !== 0).sort((a, b) => rank(a) - rank(b));
}
