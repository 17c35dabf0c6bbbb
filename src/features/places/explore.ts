// One turn in a place: the reader picks a thing, a verb and perhaps a second thing, or takes an exit.
import type { Flow, Jump, Run } from '../../model/run.js';
import { partyOf } from '../bag/model.js';
import { declarationsOf, sceneOf, worldOf, type Entry, type Goal, type Reach } from './model.js';
import { giftsInPlaceOfUse, offersTo, type OfferEntry } from './offers.js';
import { doDeed, passTurn } from './reactions.js';
import { fitToMap, leave } from './rooms.js';
import { capitalised, nameOf, narration, sentence } from './sentences.js';
import type { Mark } from './state.js';
import { put, settle } from './things.js';
import { verbsFor, type Deed, type VerbEntry } from './verbs.js';
import { buttonsHere, exitsHere } from './ways.js';
import {
  gridHere,
  headingOf,
  imageOf,
  inSight,
  isDark,
  placeHere,
  roomFor,
  titleOf,
  type Target,
} from './world.js';

type Pickable = Entry & { thing?: Target; run?(): Flow };

/** In a thing's menu: a verb, a second thing, or an offer, which is a whole deed. */
type MenuEntry = Pickable & Partial<VerbEntry & OfferEntry>;

/** Whether walls let the protagonist get to a thing or an exit. */
type Reaches = (goal: Partial<Goal>) => boolean;

function entryOf(run: Run, thing: Target): Pickable {
  const { id, key, item, point, within, inBag } = thing;
  const name = nameOf(run, thing);
  return {
    text: id,
    label: within ? sentence(run, 'within', name, within) : inBag ? sentence(run, 'carried', name) : name,
    mark: {
      kind: item && !point ? 'carried' : 'thing',
      key,
      name,
      image: item ? imageOf(run, item) : key,
      point,
    },
    thing,
  };
}

/** Asks, and on a map walks the protagonist to what is chosen. */
function* ask<Own extends Entry>(
  run: Run,
  id: string,
  offer: (reaches: Reaches) => [question: string, choices: Own[], offers?: Own[]],
  subject?: Entry,
): Flow<Own> {
  let reach: Reach | undefined;
  const markOf = ({ text, mark }: Entry): Mark => ({ id: text, ...mark, goals: reach?.goalsOf(mark) });
  const { choice, data } = (yield* run.choose(() => {
    reach = declarationsOf(run).walking?.reachOf(run);
    const [question, choices, offers = []] = offer((goal) => reach?.goalsOf(goal)?.length !== 0);
    const step = {
      type: 'explore',
      question,
      marks: choices.map(markOf),
      subject: subject && markOf(subject),
      offers: offers[0] && offers.map(markOf),
    };
    // Walking up to a second thing is part of the deed.
    const move = reach && { apply: reach.walk, minor: subject && true };
    return { question: id, choices, extras: offers, step, move };
  }))!;
  reach?.walk(data, markOf(choice).goals);
  return choice;
}

/** Nothing if the reader thinks better of it. */
function* chooseDeed(run: Run, subject: Pickable): Flow<Deed | undefined> {
  const picked = subject.thing!;
  const cancel: Entry = {
    text: '@cancelar',
    label: run.word('places.cancel'),
    minor: true,
    mark: { kind: 'cancel', key: 'cancelar' },
  };
  // The bag can be used meanwhile, and that may use the thing up.
  const menu = (choices: MenuEntry[], offers: MenuEntry[]): [MenuEntry[], MenuEntry[]] =>
    inSight(run).some(({ id }) => id === picked.id) ? [[...choices, cancel], offers] : [[cancel], []];
  const { verb, others, reversed, label, text, deed } = yield* ask(
    run,
    picked.id,
    (reaches) => [
      sentence(run, reaches(picked) ? (picked.item ? 'what' : 'who') : 'far', picked),
      ...menu(verbsFor(run, picked, reaches), reaches(picked) ? offersTo(run, picked) : []),
    ],
    subject,
  );
  if (!others) return deed ?? (verb ? { verb, first: picked } : undefined);

  const { thing, deed: gift } = yield* ask(
    run,
    `${picked.id} ${text}`,
    () => [
      `${capitalised(subject.mark.name!)}: ${label}`,
      ...menu(
        others.map((other) => entryOf(run, other)),
        verb === 'usar' ? giftsInPlaceOfUse(run, picked, others) : [],
      ),
    ],
    subject,
  );
  if (!thing) return gift;
  return reversed
    ? { verb: verb!, first: thing, second: picked }
    : { verb: verb!, first: picked, second: thing };
}

/** Brings the place up to date, also for a save of a story that has been edited since. */
function prepare(run: Run): void {
  const world = worldOf(run);
  const { state, story } = run;
  if (state.stay) {
    world.here = roomFor(run, state.scene);
    const { puts, explores } = placeHere(run);
    const { lines } = story.scenes.get(state.scene)!;
    for (const line of puts) if (line.line < explores[0]!.line && lines.includes(line)) put(line, run);
    for (const spot of world.spots) if (spot.x === undefined) settle(run, spot);
  }
  if (!world.seen.some(([room]) => room === world.here))
    world.seen.push([world.here, world.last?.room ?? '', world.next?.way ?? '']);
  delete world.next;
  if (gridHere(run)) run.show(partyOf(run).protagonist);
  fitToMap(run);
  leave(run);
}

export function* explore(_: unknown, run: Run): Flow {
  const { state } = run;
  const world = worldOf(run);
  const again: Jump = { scene: state.scene, at: 'explore', stay: true };
  if (!placeHere(run).explores.length) return { scene: state.scene };
  prepare(run);
  const heading = headingOf(run, world.here);
  const title = heading ? titleOf(run, world.here).replace(/[\p{L}\d]$/u, '$&.') + ' ' : '';
  const description = isDark(run) ? sentence(run, 'dark') : run.text(heading?.description ?? '');
  const look: Pickable = {
    text: '@mirar',
    label: run.word('places.look'),
    minor: true,
    mark: { kind: 'button', key: 'examinar' },
  };

  for (let isNew = !state.at; ; isNew = false) {
    const choice = yield* ask<Pickable>(run, '@explorar', (reaches) => [
      title + (((isNew || isDark(run)) && description) || run.word('places.ask')),
      [
        ...inSight(run).map((thing) => ({ ...entryOf(run, thing), minor: true })),
        ...exitsHere(run).filter(({ mark }) => reaches(mark)),
        ...buttonsHere(run),
        look,
      ],
    ]);
    if (choice === look) yield narration(title + (description || sentence(run, 'usual')));
    const deed = choice.thing && (yield* chooseDeed(run, choice));
    if (!deed && !choice.run) continue;

    let jump = yield* deed ? doDeed(run, deed) : choice.run!();
    // Taking an exit is a turn too. A reaction that jumps has the last word.
    if (!jump || (world.next && 'scene' in jump && jump.scene === sceneOf(world.next.room)))
      jump = (yield* passTurn(run)) ?? jump;
    leave(run);
    return jump ?? again;
  }
}
