// What a place adds to the stage: walls, things, signs for exits, and darkness.
import { html } from 'lit';
import { clamp, STAGE_HEIGHT } from '../../../model/geometry.js';
import type { Point } from '../../../model/state.js';
import type { ViewContext } from '../../../stage/feature-view.js';
import type { Item } from '../../bag/model.js';
import { picture } from '../../bag/pieces.js';
import { COMPASS } from '../model.js';
import { nameOf } from '../sentences.js';
import type { Mark } from '../state.js';
import {
  gridHere,
  heroOf,
  holdsThings,
  imageOf,
  inSight,
  isDark,
  isLit,
  isOpen,
  needsLight,
  startsShut,
  thingSize,
  type Target,
} from '../world.js';
import type { RoomInput } from './room-input.js';
import { iconFor } from './icons.js';

/** A depth that darkness does not cover. */
const OVER_DARKNESS = 702;

/** The side of the square around an exit's sign. */
const DOORWAY = 220;

/** A box by its centre. It is set as the `style` property, which a strict content policy allows. */
const frameAt = ({ x, y }: Point, width: number, height: number, depth = y): string =>
  `left:${clamp(x, width / 2, 1000 - width / 2) / 10}cqw;top:${clamp(y, height / 2, 700 - height / 2) / 10}cqw;width:${width / 10}cqw;height:${height / 10}cqw;z-index:${Math.round(depth) * 2 + 1}`;

/** What is in an open container peeps out of it. */
function outline(context: ViewContext, target: Target, all: Target[]): Point & { size: number } {
  const { within, point } = target;
  if (!within) return { ...point!, size: thingSize(context) };
  const { x, y, size } = outline(context, within, all);
  const row = all.filter((other) => other.within === within);
  return {
    x: x + (row.indexOf(target) - (row.length - 1) / 2) * size * 0.7,
    y: y - size * 0.25,
    size: size * 0.7,
  };
}

/** A thing never hides the protagonist: it goes behind whoever is in its row of a map, or under it anywhere. */
function depthOf(context: ViewContext, { point, within }: Target, centre: Point): number {
  const rowHeight = STAGE_HEIGHT / (gridHere(context)?.length ?? STAGE_HEIGHT);
  const depth = Math.floor(point!.y / rowHeight) * rowHeight + +!!within;
  const hero = heroOf(context);
  const box = hero && context.figure(hero.key)?.box;
  const covers = box && Math.abs(centre.x - hero.x) < box.width / 2 && centre.y < box.y + box.height * 0.9;
  return covers ? Math.min(depth, hero.y - 2 + +!!within) : depth;
}

/** With no picture of it open, a container's top is raised as a lid, and anything else swings aside as a door. */
function look(context: ViewContext, item: Item, name: string): unknown {
  // Asked for while it is shut, so that it is there on opening.
  const hasOwn = item.openImage && context.picture(item.openImage);
  if (hasOwn) return picture(context, imageOf(context, item), name);
  const whole = picture(context, item.image, name);
  if (!startsShut(item) || !isOpen(context, item)) return whole;
  return html`<div class="pic opened ${holdsThings(item) ? 'with-lid' : 'as-door'}">
    ${whole}${whole}${whole}
  </div>`;
}

/** The same buttons stand in the list beside the stage, so Tab passes these by. */
const touchButton = (input: RoomInput, id: string, label: string, face: unknown): unknown =>
  html`<button
    tabindex="-1"
    aria-disabled=${input.context.guarded}
    aria-label=${label}
    @click=${(event: Event) => input.pick(id, event)}
  >
    ${face}
  </button>`;

function thing(input: RoomInput, target: Target, all: Target[]): unknown {
  const { context, step } = input;
  const { id, key, item, point } = target;
  const name = nameOf(context, target);
  const box = item ? undefined : context.figure(key)?.box;
  const centre = outline(context, target, all);
  const { width = centre.size, height = centre.size } = box ?? {};
  const looks = [
    step?.marks.some((mark) => mark.id === id) && 'offered',
    (step?.subject ?? input.nearby?.())?.id === id && 'picked',
    item && isLit(context, item) && 'lit',
    centre.y < 130 && 'high',
    target.within && 'inside',
  ];
  return html`<div
    class="thing ${looks.filter(Boolean).join(' ')}"
    part="thing"
    .style=${frameAt(centre, width, height, item ? depthOf(context, target, centre) : point!.y + 1)}
  >
    ${item && look(context, item, name)}${step && touchButton(input, id, name, html`<i>${iconFor('')}</i><span>${name}</span>`)}
  </div>`;
}

/** An exit's sign. In a room, the picture around it takes the exit too, as a child touches the door and not the sign. */
function sign(input: RoomInput, mark: Mark, label: string): unknown {
  const { context } = input;
  const { id, kind, key, point, name } = mark;
  const compass = COMPASS.get(key);
  const at =
    point ?? input.doorway?.(mark) ?? (compass && { x: 500 + compass[0] * 455, y: 350 + compass[1] * 305 });
  if (kind !== 'exit' || !at) return;
  const onMap = gridHere(context);
  const side = at.x < 150 ? 'at-left' : at.x > 850 ? 'at-right' : '';
  return html`${
      onMap
        ? ''
        : html`<div
            class="thing doorway"
            .style=${frameAt(at, DOORWAY, DOORWAY, 0)}
            @click=${(event: Event) => (event.stopPropagation(), input.pick(id, event))}
          ></div>`
    }
    <div
      class="thing sign ${compass ? key : ''} ${side} ${at.y < 130 || (onMap && side) ? 'high' : ''}"
      .style=${frameAt(at, 56, 56, needsLight(context) ? OVER_DARKNESS : onMap ? 0 : 700)}
    >
      ${touchButton(input, id, name ? `${label}, ${name}` : label, html`<i>${iconFor(key, kind)}</i>${name && html`<span>${name}</span>`}`)}
    </div>`;
}

/** A touch on the protagonist is not meant for the door behind. */
function heroCover(context: ViewContext): unknown {
  const hero = !gridHere(context) && heroOf(context);
  const box = hero && context.figure(hero.key)?.box;
  return box
    ? html`<div class="thing hero-cover" .style=${frameAt(hero, box.width, box.height, 1)}></div>`
    : '';
}

/** In the dark only the protagonist's eyes show, but on a map the whole figure does. */
function darkness(context: ViewContext): unknown {
  if (!needsLight(context)) return;
  const dark = isDark(context);
  const hero = dark && !gridHere(context) && heroOf(context);
  return html`<div class="darkness ${dark ? '' : 'dim'}">
    ${hero ? html`<div class="thing eyes" .style=${frameAt({ x: hero.x, y: hero.y - 40 }, 64, 34)}></div>` : ''}
  </div>`;
}

export function scene(input: RoomInput): unknown {
  const { context, step } = input;
  const all = inSight(context).filter(({ point }) => point);
  return html`<div class="ground" @click=${(event: MouseEvent) => input.touchGround(event)}>
      ${input.walls?.()}
    </div>
    ${all.map((target) => thing(input, target, all))}
    ${step?.marks.map((mark, index) => sign(input, mark, step.options![index]!))} ${heroCover(context)}
    ${darkness(context)}`;
}
