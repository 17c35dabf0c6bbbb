import type { Point } from '../../model/state.js';
import type { Cutting } from './cutting.js';
import { fitting } from './layers.js';

/** On the screen, in CSS pixels. */
const BRUSH_WIDTH = 24;
/** While bringing back, what was cut away shows faintly. */
const REMOVED_OPACITY = 0.4;

/** The canvas that shows a cutting and takes the brush. */
export class Easel {
  readonly canvas = document.createElement('canvas');
  readonly #sizes = new ResizeObserver(() => this.redraw());
  #frame = 0;
  #stroke?: { pointer: number; extend(point: Point): void };

  constructor(private readonly cutting: Cutting) {
    const { canvas } = this;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onlostpointercapture = () => (this.#stroke = undefined);
    this.#sizes.observe(canvas);
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const { canvas, cutting } = this;
      const density = Math.min(2, devicePixelRatio);
      const [width, height] = [
        Math.round(canvas.clientWidth * density),
        Math.round(canvas.clientHeight * density),
      ];
      if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
      const removed = cutting.brush === 'restore' ? REMOVED_OPACITY : 0;
      cutting.layers.draw(canvas.getContext('2d')!, fitting(cutting.frame, cutting.now, canvas), removed);
    });
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    this.#sizes.disconnect();
    this.canvas.width = 0;
  }

  /** A pointer's place in the photo, or that of a point so many pixels to its right. */
  #pointOf({ clientX, clientY }: PointerEvent, right = 0): Point {
    const area = this.canvas.getBoundingClientRect();
    const toPhoto = fitting(this.cutting.frame, this.cutting.now, area).inverse();
    return toPhoto.transformPoint({ x: clientX + right - area.x, y: clientY - area.y });
  }

  /** A second finger or a resting palm does not paint. */
  #press(event: PointerEvent): void {
    if (this.#stroke || event.button) return;
    this.canvas.setPointerCapture(event.pointerId);
    const [start, side] = [this.#pointOf(event), this.#pointOf(event, BRUSH_WIDTH)];
    const extend = this.cutting.startStroke(start, Math.hypot(side.x - start.x, side.y - start.y));
    this.#stroke = { pointer: event.pointerId, extend };
  }

  #move(event: PointerEvent): void {
    if (event.pointerId !== this.#stroke?.pointer) return;
    this.#stroke.extend(this.#pointOf(event));
    this.redraw();
  }
}
