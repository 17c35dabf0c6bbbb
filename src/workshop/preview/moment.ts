import type { StoryMap } from '../../authoring/story-map.js';
import { copy } from '../../engine/plain-reading.js';
import { Reading } from '../../engine/reading.js';
import { everyLine } from '../../model/endings.js';
import { nameKey } from '../../model/names.js';
import type { Flow } from '../../model/run.js';
import { SAVE_VERSION, type Save, type State } from '../../model/state.js';
import { isStep } from '../../model/step.js';
import type { Line, Scene, Story } from '../../model/story.js';
import { sceneAt } from '../story/analysis.js';

export const SEED = 1;
/** How many of the scenes before are played, to know where everyone stands. */
const LEAD_IN = 12;
const MOST_STEPS = 2000;

/** How the story stands at one line. */
export interface Moment {
  scene: Scene;
  line: number;
  isAction: boolean;
  state: State;
  /** A save at that very line, if a reading can get there and would wait there. */
  save?: Save;
  /** It is speech or narration. */
  isTold: boolean;
  /** A battle draws the fighters where it likes, so they cannot be placed. */
  isBattle: boolean;
  /** A save at the start of the scene. */
  opening: Save;
  /** The line of this scene that last moved each actor or left each thing, by key. */
  movedAt: Map<string, number>;
}

export const saveAt = (state: State): Save => ({
  version: SAVE_VERSION,
  checkpoints: [{ state, answers: [] }],
});

/** A reading that heads for one line, whatever conditions and jumps stand in its way. */
class Rehearsal extends Reading {
  goal?: Line;
  current?: Line;
  progress: 'before' | 'at' | 'past' = 'before';
  /** It went where no reader would have, so its save is of no use. */
  isForced = false;

  override *lines(lines: Line[]): Flow {
    const { goal } = this;
    for (const line of lines) {
      this.current = line;
      const block = line.blocks?.find((block) => goal && [...everyLine(block)].includes(goal));
      this.isForced ||= !!block;
      if (line === goal) this.progress = 'at';
      const jump = yield* block ? this.lines(block) : super.lines([line]);
      if (line === goal) {
        this.progress = 'past';
        yield { type: 'pause' };
      }
      if (jump && (!goal || this.progress !== 'before')) return jump;
      this.isForced ||= !!jump;
    }
  }

  /** Goes on, taking the option that leads to a scene, or else the first. */
  advance(toward?: string): ReturnType<Reading['next']> {
    const choices = this.asked?.choices;
    return this.next(
      choices
        ? Math.max(
            0,
            choices.findIndex(({ target }) => toward && target === toward),
          )
        : '1',
    );
  }
}

/** The scenes of a shortest way from the start to this one, which is left out. */
function wayTo(goal: string, { nodes, edges }: StoryMap): string[] {
  const exits = new Map(nodes.map(({ id }) => [id, [] as string[]]));
  for (const { from, to } of edges) exits.get(from)!.push(to);
  const cameFrom = new Map([[nodes[0]!.id, '']]);
  for (const id of cameFrom.keys())
    for (const to of exits.get(id)!) if (!cameFrom.has(to)) cameFrom.set(to, id);
  const way = [];
  for (let id = cameFrom.get(goal); id; id = cameFrom.get(id)) way.push(id);
  return way.reverse();
}

function stateOnEntering(story: Story, map: StoryMap, goal: string): State {
  const way = wayTo(goal, map);
  const background = way.map((id) => story.scenes.get(id)!.background).findLast(Boolean);
  const played = way.slice(-LEAD_IN);
  let { state } = new Reading(story, { seed: SEED });
  const entering = (scene: string): State => ({ ...state, scene, at: undefined, stay: undefined });
  for (const [at, scene] of played.entries()) {
    const rehearsal = new Rehearsal(story, saveAt(entering(scene)));
    for (let steps = 0; steps < MOST_STEPS / LEAD_IN && rehearsal.checkpoints.length < 2; steps++) {
      rehearsal.advance(played[at + 1] ?? goal);
      // A reader who touched things at random would leave the place in a mess.
      if (rehearsal.current?.explores) break;
    }
    state = rehearsal.checkpoints[1]?.state ?? rehearsal.state;
  }
  return copy({ ...entering(goal), background });
}

/** The line to show. On a scene's heading it is the first that is read, so that the cast is there. */
function goalFor(scene: Scene, cursor: number): Line | undefined {
  const lines = [...everyLine(scene.lines)]
    .filter(({ line }) => line > scene.line)
    .sort((a, b) => a.line - b.line);
  const goal = lines.findLast(({ line }) => line <= cursor);
  if (goal && (goal.text !== undefined || goal.kind === 'action')) return goal;
  // Things and exits show only while the reader explores.
  const exploring = lines.find(({ explores }) => explores);
  if (goal) return exploring ?? goal;
  return scene.lines.find(({ text, explores }) => text !== undefined || explores) ?? scene.lines.at(-1);
}

export function momentAt(story: Story, map: StoryMap, cursor: number): Moment | undefined {
  const scene = sceneAt(story, cursor);
  if (!scene) return;
  const opening = saveAt(stateOnEntering(story, map, nameKey(scene.name)));
  const rehearsal = new Rehearsal(story, opening);
  const goal = (rehearsal.goal = goalFor(scene, cursor));
  // A `@aqui` gives no step, so it is looked for among the lines.
  const puts = (scene.lines as (Line & { key: string; point?: unknown })[]).filter(
    ({ kind, point }) => kind === 'put' && point,
  );
  const movedAt = new Map(puts.map(({ key, line }) => [key, line]));
  let step = rehearsal.advance();
  const waits = (): boolean => rehearsal.progress === 'at' && (step.text !== undefined || !!rehearsal.asked);
  for (let steps = 0; goal && steps < MOST_STEPS && rehearsal.progress !== 'past' && !waits(); steps++) {
    step = rehearsal.advance();
    if (!isStep(step, 'action')) continue;
    const moves = step.name === 'seguir_a' || story.actions.get(nameKey(step.name))?.parameters[0] === 'x';
    if (moves) movedAt.set(nameKey(step.actor), rehearsal.current!.line);
  }
  return {
    scene,
    line: goal?.line ?? scene.line,
    isAction: !goal || goal.kind === 'action',
    isBattle: goal?.kind === 'battle',
    isTold: goal?.kind === 'say' || goal?.kind === 'narrate',
    state: copy(rehearsal.state),
    save: waits() && !rehearsal.isForced ? rehearsal.save() : undefined,
    opening,
    movedAt,
  };
}
