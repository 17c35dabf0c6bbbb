import { html, LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { plainText } from '../../model/words.js';
import { repeat } from 'lit/directives/repeat.js';
import { clamp, STAGE_HEIGHT, STAGE_WIDTH } from '../../model/geometry.js';
import type { Point } from '../../model/state.js';
import type { Handle } from './handles.js';

const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);
/** In stage units. A hand that moves less than this meant to touch. */
const SLIP = 8;

/** Lies over the stage, and turns drags, touches and arrow keys into points. */
export class DragLayer extends LitElement {
  static override properties: PropertyDeclarations = {
    handles: { attribute: false },
    line: { attribute: false },
  };

  handles: Handle[] = [];
  /** The cursor's line. */
  line = 0;
  /** Writes a point into the guion, and gives the line where the cursor is left. */
  place?: (point: Point, actor?: string) => Promise<number>;
  /** Copies of `handles` that follow the hand, ahead of the guion. */
  #shown: Handle[] = [];
  /** The actor last touched, whom a touch on the stage then moves, until the cursor leaves that line. */
  #picked?: { actor: string; line: number };
  #drag?: { handle: Handle; grip: Point; from: Point; hasMoved?: boolean };
  /** One at a time, so that each sees the text that the last one left. */
  #placing?: Promise<void>;
  readonly #drawnAt = new WeakMap<Handle, Point>();

  /** It shares the workshop's styles. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.#drag || this.#placing) return;
    if (changed.has('handles')) this.#shown = this.handles.map((handle) => ({ ...handle }));
    if (changed.has('line') && this.line !== this.#picked?.line) this.#picked = undefined;
  }

  protected override render(): unknown {
    return html`<div class="drag-layer" @click=${this.#touch}>
      ${repeat(
        this.#shown,
        ({ actor }) => actor,
        (handle) => this.#handle(handle),
      )}
    </div>`;
  }

  #write({ x, y }: Point, actor?: string): void {
    const drop = this.#shown.find((handle) => handle.actor === actor)?.drop ?? 0;
    const placing = Promise.resolve(this.#placing).then(async () => {
      const line = await this.place!({ x, y: y + drop }, actor);
      if (this.#picked) this.#picked.line = line;
      if (this.#placing === placing) this.#placing = undefined;
    });
    this.#placing = placing;
  }

  #handle(handle: Handle): unknown {
    const { x, y, width, height, actor } = handle;
    const across = (units: number): string => `${(units / STAGE_WIDTH) * 100}%`;
    const down = (units: number): string => `${(units / STAGE_HEIGHT) * 100}%`;
    return html`<button
      class="handle ${actor ? '' : 'point'} ${actor === this.#picked?.actor ? 'picked' : ''}"
      aria-label=${handle.label}
      .style=${`left:${across(x)};top:${down(y)};width:${across(width)};height:${down(height)}`}
      @pointerdown=${(event: PointerEvent) => this.#grab(event, handle)}
      @pointermove=${this.#pull}
      @pointerup=${this.#drop}
      @pointercancel=${this.#cancel}
      @keydown=${(event: KeyboardEvent) => this.#nudge(event, handle)}
    >
      <span ?hidden=${!actor}>${plainText(handle.name)}</span>
    </button>`;
  }

  #pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = (currentTarget as Element).closest('.drag-layer')!.getBoundingClientRect();
    return { x: ((clientX - left) * STAGE_WIDTH) / width, y: ((clientY - top) * STAGE_WIDTH) / width };
  }

  #move(handle: Handle, { x, y }: Point): void {
    if (!this.#drawnAt.has(handle)) this.#drawnAt.set(handle, { x: handle.x, y: handle.y });
    const drawn = this.#drawnAt.get(handle)!;
    // The stage keeps an actor whole, so it could not be shown any further out.
    const [across, down] = handle.actor ? [handle.width / 2, handle.height / 2] : [0, 0];
    handle.x = clamp(x, across, STAGE_WIDTH - across);
    handle.y = clamp(y, down, STAGE_HEIGHT - down);
    const shift = `${((handle.x - drawn.x) / handle.width) * 100}% ${((handle.y - drawn.y) / handle.height) * 100}%`;
    handle.picture?.style.setProperty('translate', shift);
    this.requestUpdate();
  }

  #grab(event: PointerEvent, handle: Handle): void {
    if (event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#drag = { handle, grip: this.#pointOf(event), from: { x: handle.x, y: handle.y } };
    this.#picked = { actor: handle.actor, line: this.line };
    this.requestUpdate();
  }

  #pull = (event: PointerEvent): void => {
    const drag = this.#drag;
    if (!drag) return;
    const at = this.#pointOf(event);
    const [x, y] = [at.x - drag.grip.x, at.y - drag.grip.y];
    if ((drag.hasMoved ||= Math.hypot(x, y) > SLIP))
      this.#move(drag.handle, { x: drag.from.x + x, y: drag.from.y + y });
  };

  #drop = (): void => {
    const { handle, hasMoved } = this.#drag ?? {};
    this.#drag = undefined;
    if (handle && hasMoved) this.#write(handle, handle.actor);
  };

  #cancel = (): void => {
    if (this.#drag) this.#move(this.#drag.handle, this.#drag.from);
    this.#drag = undefined;
  };

  #touch = (event: MouseEvent): void => {
    if (event.target === event.currentTarget) this.#write(this.#pointOf(event), this.#picked?.actor);
  };

  #nudge(event: KeyboardEvent, handle: Handle): void {
    const arrow = ARROWS.get(event.key);
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const stride = event.shiftKey ? 50 : 10;
    this.#move(handle, { x: handle.x + arrow.x * stride, y: handle.y + arrow.y * stride });
    this.#write(handle, handle.actor);
  }
}

if (!customElements.get('cuento-workshop-drag')) customElements.define('cuento-workshop-drag', DragLayer);
