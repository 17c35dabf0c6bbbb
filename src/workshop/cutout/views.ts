import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { BACK, EXPAND, icon } from '../../elements/icons.js';
import { actorNameField } from '../files/name-field.js';
import { PICTURE, SCISSORS } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import type { Cutting } from './cutting.js';
import type { Brush } from './layers.js';
import { words } from './words.js';

const CAMERA = 'M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0';
const ERASER = 'M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9';
const PAINTBRUSH = 'M20 3l-10 10 2 2L21 4zM9 14q-4 0-4 3t-2 3q8 2 8-4';
const TURN = 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 0 6';
const MIRROR = 'M12 3v18M8 7v10H2zM16 7v10h6z';

export const workingView = (store: WorkshopStore): unknown =>
  html`<div class="cutout-start" role="status">
    <span class="snipping">${icon(SCISSORS)}</span>${words.in(store.language)('working')}
  </div>`;

export function startView(store: WorkshopStore, take: (photo: File) => void): unknown {
  const say = words.in(store.language);
  const open = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const picked = ({ target }: Event): void => {
    const [photo] = (target as HTMLInputElement).files!;
    if (photo) take(photo);
  };
  // The workshop would take a dropped photo as it is.
  const dragged = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const photo = event.type === 'drop' && event.dataTransfer?.files[0];
    if (store.state.isDropping) store.update({ isDropping: false });
    if (photo) take(photo);
  };
  // Only phones and tablets open their camera for a file.
  const hasCamera = 'capture' in HTMLInputElement.prototype;
  return html`<div class="cutout-start" @dragover=${dragged} @drop=${dragged}>
    <svg class="example" viewBox="0 0 120 90" aria-hidden="true">
      <rect
        x="22"
        y="4"
        width="76"
        height="82"
        rx="3"
        fill="#fff"
        stroke="#b9a98c"
        transform="rotate(-4 60 45)"
      />
      <path
        d="M60 10q24 0 19 26 12 8 8 20l-10 4 1 20H42l1-20-10-4q-4-12 8-20-5-26 19-26"
        fill="none"
        stroke="#6430c2"
        stroke-dasharray="3 3"
      />
      <g stroke="#33254d" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
        <path d="M60 38l13 27H47zM54 46l-13 5M66 46l13 5M54 65v10M66 65v10" fill="#ff7a59" />
        <circle cx="60" cy="28" r="12" fill="#ffe0b8" />
        <path d="M56 25v1M64 25v1M55 31q5 5 10 0" fill="none" />
      </g>
    </svg>
    <p>${say('advice')}</p>
    <div class="row">
      ${
        hasCamera
          ? html`<button class="primary" @click=${open}>${icon(CAMERA)}${say('camera')}</button>
              <input type="file" hidden accept="image/*" capture="environment" @change=${picked} />`
          : nothing
      }
      <button class=${hasCamera ? '' : 'primary'} @click=${open}>${icon(PICTURE)}${say('pick')}</button>
      <input type="file" hidden accept="image/*" @change=${picked} />
    </div>
  </div>`;
}

export interface Mending {
  cutting: Cutting;
  canvas: HTMLCanvasElement;
  /** The URL of the scene's background. */
  background?: string;
  name: string;
  changed(): void;
  startAgain(): void;
  finish(name: string): void;
}

function toolsView(store: WorkshopStore, { cutting, changed }: Mending): unknown {
  const say = words.in(store.language);
  const brush = (kind: Brush, path: string): unknown =>
    html`<button aria-pressed=${cutting.brush === kind} @click=${() => ((cutting.brush = kind), changed())}>
      ${icon(path)}${say(kind)}
    </button>`;
  const slid = ({ target, type }: Event): void =>
    cutting.slide((target as HTMLInputElement).valueAsNumber, type === 'change');
  return html`<div class="slider">
      <span aria-hidden="true">${say('less')}</span>
      <input
        type="range"
        step="5"
        aria-label=${say('keeping')}
        .value=${live(`${cutting.now.keeping}`)}
        @input=${slid}
        @change=${slid}
      />
      <span aria-hidden="true">${say('more')}</span>
    </div>
    <div class="actions">
      ${brush('erase', ERASER)} ${brush('restore', PAINTBRUSH)}
      <button aria-disabled=${!cutting.canUndo} @click=${() => cutting.undo()}>
        ${icon(BACK)}${say('undo')}
      </button>
      <button @click=${() => cutting.turn()}>${icon(TURN)}${say('turn')}</button>
      <button @click=${() => cutting.flip()}>${icon(MIRROR)}${say('flip')}</button>
    </div>`;
}

export function mendingView(store: WorkshopStore, mending: Mending): unknown {
  const say = words.in(store.language);
  const { cutting, canvas, background } = mending;
  const zoom = (): void => ((cutting.showsWhole = !cutting.showsWhole), mending.changed());
  const status = cutting.isSearching ? say('working') : cutting.foundNothing ? say('foundNothing') : '';
  return html`<div class="cutout">
    <div class="easel">
      <div role="img" aria-label=${say('preview')}>
        ${background ? html`<img src=${background} alt="" />` : nothing}${canvas}
      </div>
      <button
        class="round another"
        title=${say('another')}
        aria-label=${say('another')}
        @click=${mending.startAgain}
      >
        ${icon(CAMERA)}
      </button>
      <button
        class="round whole"
        title=${say('whole')}
        aria-label=${say('whole')}
        aria-pressed=${cutting.showsWhole}
        @click=${zoom}
      >
        ${icon(EXPAND)}
      </button>
      <p role="status">${status}</p>
    </div>
    <div class="controls">
      <p class="hint">${say('hint')}</p>
      ${toolsView(store, mending)}
      ${actorNameField(store, { label: say('name'), value: mending.name, verb: say('done') }, mending.finish)}
    </div>
  </div>`;
}
