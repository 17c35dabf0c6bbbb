// The options of a place, as buttons beside or under the stage.
import { html, nothing } from 'lit';
import { picture } from '../../bag/pieces.js';
import { COMPASS } from '../model.js';
import { capitalised } from '../sentences.js';
import type { ExploreStep, Mark } from '../state.js';
import { chart } from './chart.js';
import { numberOf, type RoomInput } from './room-input.js';
import { iconFor } from './icons.js';

/** These, and the offers after them, may scroll where room is short. What is carried and the hint never leave the reader's sight. */
const LISTED = ['exit', 'verb', 'thing'] as const;
const PINNED = ['carried', 'button', 'cancel'] as const;

/** The compass, which on a map is for walking, and the chart. The keyboard has the list and the arrows instead. */
function navigation(input: RoomInput, marks: Mark[]): unknown {
  const { context } = input;
  const { word } = context;
  const point = (way: string, index: number): unknown => {
    const exit = marks.find(({ kind, key }) => kind === 'exit' && key === way);
    return (
      input.stepper?.(way, exit) ??
      (exit
        ? html`<button
            class="${way} primary"
            tabindex="-1"
            aria-label=${word(`places.${way}`)}
            @click=${(event: Event) => input.pick(exit.id, event)}
          >
            ${iconFor(way)}
          </button>`
        : html`<span class=${way} aria-hidden="true">${word('places.points')[index]}</span>`)
    );
  };
  const open = (): void => {
    input.halt?.();
    context.openSheet({ title: () => word('places.map'), render: () => chart(input.context, true) });
  };
  return html`<div class="navigation ${input.walls?.() ? 'walks' : ''}">
    <div class="compass" part="compass" dir="ltr">${[...COMPASS.keys()].map(point)}</div>
    <button class="charted" aria-label=${word('places.map')} aria-haspopup="dialog" @click=${open}>
      ${chart(context)}
    </button>
  </div>`;
}

export function controls(input: RoomInput, step: ExploreStep): unknown {
  const { marks, offers = [], options = [], asides = [], subject } = step;
  const { context } = input;
  const button = (mark: Mark): unknown => {
    const { id, kind, key, name, image } = mark;
    const index = numberOf(step, mark);
    const label = [...options, ...asides][index]!;
    const isOffer = offers.includes(mark);
    // A small panel shows an exit's way without the place that it leads to.
    const [way, leadsTo] =
      kind === 'exit' && label.startsWith(`${context.word(`places.${key}`)}: `)
        ? label.split(/(?=: )/, 2)
        : [image && !isOffer ? name : label];
    const shown = html`${capitalised(way!)}<span class="leads-to"
        >${leadsTo && label.slice(way!.length)}</span
      >`;
    return html`<button
      class="${COMPASS.has(key) ? key : ''} ${image ? 'pictured' : kind} ${isOffer ? 'offer' : ''}"
      part="option"
      aria-disabled=${context.guarded}
      @click=${(event: Event) => input.pick(id, event)}
    >
      ${image ? picture(context, image, name!) : iconFor(key, kind)}<span aria-hidden="true"
        >${context.isSpoken(index) ? html`<mark>${shown}</mark>` : shown}</span
      ><span class="unseen">${label}</span>
    </button>`;
  };
  const group = (kind: Mark['kind'], among: Mark[]): unknown => {
    const buttons = among.filter((mark) => mark.kind === kind && !mark.replaces).map(button);
    return (
      buttons[0] &&
      html`<div
        class="choices ${kind}s"
        role="group"
        aria-label=${kind === 'carried' ? context.word('bag.open') : nothing}
      >
        ${buttons}
      </div>`
    );
  };
  return html`${subject ? html`<div class="subject">${picture(context, subject.image!, subject.name!)}</div>` : navigation(input, marks)}
    <div class="place list">${LISTED.map((kind) => group(kind, marks))}${group('carried', offers)}</div>
    <div class="place pinned">${PINNED.map((kind) => group(kind, marks))}</div>`;
}
