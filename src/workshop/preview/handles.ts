import type { Inspection } from '../../authoring/inspect.js';
import { plain } from '../../guion/source.js';
import { ACTOR_HEIGHT, clamp, heightOf, STAGE_HEIGHT, STAGE_WIDTH } from '../../model/geometry.js';
import type { Point, State } from '../../model/state.js';
import { plainText } from '../../model/words.js';
import { sourceOf } from '../story/edits.js';
import { artOfActor, type StoryPictures } from '../story/pictures.js';
import type { Say } from '../words/say.js';
import type { Moment } from './moment.js';
import { slotIn, type Slot } from './placing.js';

/** Something to drag, by its centre and size in stage units: an actor, or the point of the cursor's line. */
export interface Handle extends Point {
  /** Empty for the point. */
  actor: string;
  name: string;
  label: string;
  width: number;
  height: number;
  /** The player's picture of it, which follows the hand. */
  picture?: HTMLElement;
  /** How far below its centre lies the point that the guion gives it. */
  drop?: number;
}

type Illustrated = Inspection & { pictures: StoryPictures };

/** The side of a thing's handle, in stage units. */
const THING = 110;

/** As it is drawn, in stage units: on a `@mapa` an actor is smaller than its height says. */
function sizeOf(picture?: HTMLElement): { width: number; height: number } | undefined {
  const stage = picture?.closest('[part~=stage]')?.getBoundingClientRect();
  const { width = 0, height = 0 } = picture?.getBoundingClientRect() ?? {};
  const scale = STAGE_WIDTH / (stage?.width ?? 0);
  return width && height ? { width: width * scale, height: height * scale } : undefined;
}

/** A handle over each actor in sight, as large as the player's picture of it. */
function actorHandles(
  { story, pictures }: Illustrated,
  { actors }: State,
  images: HTMLElement[],
  say: Say,
): Handle[] {
  return actors
    .filter(({ visible }) => visible)
    .map((actor) => {
      const name = story.actors.get(actor.key)?.name ?? actor.key;
      const shown = plainText(name)!;
      const picture = images.find((it) =>
        `${it.getAttribute('alt') ?? it.ariaLabel}: `.startsWith(`${shown}: `),
      );
      const { width, height } = sizeOf(picture) ?? { width: THING, height: heightOf(story, actor) };
      // A built-in actor stands where one of the usual height would, however tall it is.
      const drawn = story.actors.get(actor.key)?.height ? undefined : artOfActor(pictures, name)?.height;
      const drop = (height / 2) * (1 - ACTOR_HEIGHT / (drawn ?? ACTOR_HEIGHT));
      return {
        actor: actor.key,
        name,
        label: say('moveActor', shown),
        x: clamp(actor.x, width / 2, STAGE_WIDTH - width / 2),
        y: clamp(actor.y - drop, height / 2, STAGE_HEIGHT - height / 2),
        width,
        height,
        picture: picture?.closest<HTMLElement>('.figure') ?? picture,
        drop,
      };
    });
}

/** A handle over each thing that a `@aqui` leaves in the scene. */
function thingHandles(
  { story, rawLines }: Inspection,
  { movedAt, save }: Moment,
  actors: Handle[],
  say: Say,
): Handle[] {
  return [...movedAt].flatMap(([key, line]) => {
    const raw = rawLines[line - 1]!;
    const slot = slotIn(raw, story);
    if (!save || !slot?.point || slot.actor || actors.some(({ actor }) => actor === key)) return [];
    const name = plain(sourceOf(raw)!.rest.split(',')[0]!);
    return { ...slot.point, actor: key, name, label: say('moveActor', name), width: THING, height: THING };
  });
}

/** Everything that can be dragged at a moment: actors, things, and the point of the cursor's line. */
export function handlesFor(
  inspection: Illustrated,
  moment: Moment,
  pictures: HTMLElement[],
  { line, slot }: { line: number; slot?: Slot },
  say: Say,
): Handle[] {
  if (moment.isBattle) return [];
  const actors = actorHandles(inspection, moment.state, pictures, say);
  const handles = [...actors, ...thingHandles(inspection, moment, actors, say)];
  if (!slot || handles.some(({ actor }) => moment.movedAt.get(actor) === line)) return handles;
  const point = slot.point ?? { x: STAGE_WIDTH / 2, y: STAGE_HEIGHT / 2 };
  return [...handles, { ...point, actor: '', name: '', label: say('movePoint', line), width: 0, height: 0 }];
}
