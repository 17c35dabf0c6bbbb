// The exits and buttons that a place offers.
import type { Flow, Run } from '../../model/run.js';
import { isOffered, take } from '../logic/options.js';
import { declarationsOf, COMPASS, isPortal, sceneOf, worldOf, type Entry, type Exit } from './model.js';
import { react } from './reactions.js';
import { capitalised, narration, sentence } from './sentences.js';
import { onStage } from './things.js';
import { reactionsHere } from './verbs.js';
import { headingOf, holding, isDark, placeHere, roomFor, titleOf } from './world.js';

export interface Doing extends Entry {
  run(): Flow;
}

const wayName = (run: Run, way: string, label?: string): string =>
  label ? capitalised(run.text(label)) : run.word(`places.${way}`);

const lookingLabel = (run: Run, way: string, label?: string): string =>
  label
    ? run.word('places.look.at', run.text(label))
    : run.word(COMPASS.has(way) ? 'places.look.point' : 'places.look.way', wayName(run, way).toLowerCase());

export function exitsHere(run: Run): Doing[] {
  const world = worldOf(run);
  const exits = new Map<string, Doing>();
  const signs = holding(run, placeHere(run).signs);
  const add = (way: string, exit: Partial<Exit>, known?: string, find?: () => string): void => {
    const { name, point } = exit.point ? exit : (signs.findLast((sign) => sign.way === way) ?? exit);
    const title = known && headingOf(run, known) && titleOf(run, known);
    const isSeen = world.seen.some(([room]) => room === known);
    const label = isPortal(way)
      ? run.word('places.portal', title || titleOf(run, known!))
      : wayName(run, way, exit.label) + (title && isSeen ? `: ${title}` : '');
    function* go(): Flow {
      if (!find) return void (yield narration(sentence(run, 'no-way')));
      take(exit.condition, run);
      const room = find();
      world.next = { room, way, arrival: onStage(run, exit.arrival) };
      return { scene: sceneOf(room) };
    }
    exits.set(way, {
      text: `@ir ${way}`,
      target: exit.link?.scene,
      label,
      mark: {
        kind: 'exit',
        key: way,
        name: name && run.text(name),
        point: onStage(run, point),
      },
      run: () => react(run, ({ verb, first }) => verb === 'ir' && first === way, go),
    });
  };

  const declared = holding(run, placeHere(run).exits);
  for (const [way, known, find] of declarationsOf(run).mazes?.waysOut(run) ?? [])
    if (!declared.some((exit) => exit.way === way)) add(way, {}, known, find);
  for (const exit of declared) {
    const { way, link, condition } = exit;
    if (!exits.has(way) && isOffered(condition, run))
      add(way, exit, link.scene, () => roomFor(run, link.scene));
  }
  for (const { verb, first, label, condition } of holding(run, placeHere(run).reactions))
    if (verb === 'ir' && !exits.has(first!) && isOffered(condition, run)) add(first!, { label });
  return [...exits.values()];
}

export function buttonsHere(run: Run): Doing[] {
  const buttons = new Map<string, Doing>();
  for (const { verb, first, label, condition } of reactionsHere(run)) {
    const text = `@${verb} ${first}`;
    const looks = verb === 'mirar';
    if (!(looks ? !isDark(run) : verb === 'pulsar') || buttons.has(text) || !isOffered(condition, run))
      continue;
    buttons.set(text, {
      text,
      label: looks ? lookingLabel(run, first!, label) : run.text(label!),
      mark: { kind: 'button', key: verb },
      run: () =>
        react(
          run,
          (each) => each.verb === verb && each.first === first,
          function* () {
            yield narration(sentence(run, 'nothing'));
          },
        ),
    });
  }
  return [...buttons.values()];
}
