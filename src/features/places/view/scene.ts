// What a place adds to the stage: walls, things, signs for exits, and darkness.
import { html } from 'lit';
import { clamp } from '../../../model/geometry.js';
import type { Point } from '../../../model/state.js';
import type { ViewContext } from '../../../stage/feature-view.js';
import { picture } from '../../bag/pieces.js';
import { COMPASS } from '../model.js';
import { nameOf } from '../sentences.js';
import type { Mark } from '../state.js';
import { gridHere, heroOf, inSight, isDark, isLit, needsLight, thingSize, type Target } from '../world.js';
import type { RoomInput } from './room-input.js';
import { iconFor } from './icons.js';

/** A depth that darkness does not cover. */
const OVER_DARKNESS = 702;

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
    y: y - size * 0.7,
    size: size * 0.7,
  };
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
  const { id, key, item, point, within } = target;
  const name = nameOf(context, target);
  const box = item ? undefined : context.figure(key)?.box;
  const centre = outline(context, target, all);
  const { width = centre.size, height = centre.size } = box ?? {};
  const looks = [
    step?.marks.some((mark) => mark.id === id) && 'offered',
    (step?.subject ?? input.nearby?.())?.id === id && 'picked',
    item && isLit(context, item) && 'lit',
    centre.y < 130 && 'high',
  ];
  return html`<div
    class="thing ${looks.filter(Boolean).join(' ')}"
    part="thing"
    .style=${frameAt(centre, width, height, point!.y + (within ? 60 : item ? 0 : 1))}
  >
    ${item && picture(context, item.image, name)}${step && touchButton(input, id, name, html`<i>${iconFor('')}</i><span>${name}</span>`)}
  </div>`;
}

function sign(input: RoomInput, mark: Mark, label: string): unknown {
  const { context } = input;
  const { id, kind, key, point } = mark;
  const compass = COMPASS.get(key);
  const at =
    input.doorway?.(mark) ?? point ?? (compass && { x: 500 + compass[0] * 455, y: 350 + compass[1] * 305 });
  if (kind !== 'exit' || !at) return;
  return html`<div
    class="thing sign ${point ? '' : key}"
    .style=${frameAt(at, 56, 56, needsLight(context) ? OVER_DARKNESS : gridHere(context) ? 0 : 700)}
  >
    ${touchButton(input, id, label, html`<i>${iconFor(key, kind)}</i>`)}
  </div>`;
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
    ${step?.marks.map((mark, index) => sign(input, mark, step.options![index]!))} ${darkness(context)}`;
}
