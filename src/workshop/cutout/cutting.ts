import type { Point } from '../../model/state.js';
import { inSlices } from '../long-work.js';
import { findFigure, USUAL_KEEPING } from './figure/find-figure.js';
import { boundsOf, type Box, type Photo } from './figure/grid.js';
import type { Sheet } from './figure/sheet.js';
import { Layers, type Brush, type Orientation, type Stroke } from './layers.js';

/** What the author has done to a photo. Undo goes back to the one before. */
export interface Adjustments extends Orientation {
  keeping: number;
  strokes: Stroke[];
}

/** The room around the figure, as a share of its longer side. */
const MARGIN = 0.08;

/** One photo, while it is being cut out. */
export class Cutting {
  readonly layers: Layers;
  now: Adjustments = { keeping: USUAL_KEEPING, strokes: [], turns: 0, isFlipped: false };
  brush: Brush = 'erase';
  showsWhole = false;
  readonly #history: Adjustments[] = [];
  #found?: { keeping: number; mask: Photo; bounds?: Box };
  #search?: Promise<void>;
  #isSliding = false;
  #isClosed = false;

  constructor(
    private readonly sheet: Sheet,
    private readonly changed: () => void,
  ) {
    this.layers = new Layers(sheet);
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  get isSearching(): boolean {
    return this.#found?.keeping !== this.now.keeping;
  }

  get foundNothing(): boolean {
    return !this.#found?.bounds && !this.now.strokes.some(({ brush }) => brush === 'restore');
  }

  /** The part of the photo to show. It stays still under the brush. */
  get frame(): Box {
    const { width, height } = this.sheet;
    const box = this.#found?.bounds;
    if (!box || this.showsWhole) return { x: 0, y: 0, width, height };
    const room = MARGIN * Math.max(box.width, box.height);
    return { x: box.x - room, y: box.y - room, width: box.width + 2 * room, height: box.height + 2 * room };
  }

  /** Settles when the mask is that of the slider's present place. */
  search(): Promise<void> {
    return (this.#search ??= this.#catchUp().finally(() => (this.#search = undefined)));
  }

  /** A whole drag of the slider is one step to undo. */
  slide(keeping: number, isReleased: boolean): void {
    if (keeping !== this.now.keeping) {
      if (!this.#isSliding) this.#history.push(this.now);
      this.#isSliding = true;
      this.now = { ...this.now, keeping };
      void this.search();
    }
    if (isReleased) this.#isSliding = false;
    this.changed();
  }

  /** Clockwise as the author sees it, mirrored or not. */
  turn(): void {
    this.#adjust({ turns: (this.now.turns + (this.now.isFlipped ? 3 : 1)) % 4 });
  }

  flip(): void {
    this.#adjust({ isFlipped: !this.now.isFlipped });
  }

  /** Gives the function that takes the stroke on to another point. */
  startStroke(start: Point, width: number): (point: Point) => void {
    const stroke = { brush: this.brush, width, points: [start] };
    this.layers.paint(stroke);
    this.#adjust({ strokes: [...this.now.strokes, stroke] });
    return (point) => {
      stroke.points.push(point);
      this.layers.paint({ ...stroke, points: stroke.points.slice(-2) });
    };
  }

  undo(): void {
    this.now = this.#history.pop() ?? this.now;
    this.#repaint();
    void this.search();
  }

  close(): void {
    this.#isClosed = true;
    this.layers.close();
  }

  #adjust(changes: Partial<Adjustments>): void {
    this.#history.push(this.now);
    this.now = { ...this.now, ...changes };
    this.changed();
  }

  #repaint(): void {
    if (this.#found) this.layers.setMask(this.#found.mask, this.now.strokes);
    this.changed();
  }

  /** A search is finished though the slider moves on, so that a drag shows its effect on the way. */
  async #catchUp(): Promise<void> {
    while (this.isSearching) {
      const { keeping } = this.now;
      const mask = await inSlices(findFigure(this.sheet, keeping), () => !this.#isClosed);
      const bounds = mask && (await inSlices(boundsOf(mask)));
      if (!mask || this.#isClosed) return;
      this.#found = { keeping, mask, bounds };
      this.#repaint();
    }
  }
}
