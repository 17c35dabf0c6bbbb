import type { Picture } from '../files/picture.js';
import { clamp, STAGE_HEIGHT, STAGE_WIDTH } from '../model/geometry.js';
import type { ActorState, Point } from '../model/state.js';

/** In stage units, from the top-left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Its name is both its class and its part. */
export const create = <Tag extends 'div' | 'img'>(tag: Tag, name: string): HTMLElementTagNameMap[Tag] =>
  Object.assign(document.createElement(tag), { className: name, part: name });

const STAND_IN_SHAPE = 0.7;

/** One actor on the stage. */
export class Figure {
  readonly element = create('div', 'figure');
  /** The picture and all that moves with it. */
  readonly body = this.element.appendChild(create('div', 'body'));
  image = create('img', 'actor');
  picture?: Picture | null;
  box!: Box;
  facesLeft = false;
  drawnFacingLeft = false;
  /** Its picture shows a mood by a fragment. */
  hasMoods = false;
  /** Its height, over the one that the story's positions count on. Its feet stay where those would be. */
  stature = 1;

  /** `null` is a missing picture, whose place a stand-in takes. While one is loading, the last one stays. */
  wear(picture: Picture | null | undefined, description: string): void {
    const { body, image } = this;
    image.alt = description;
    if (picture === undefined || picture === this.picture) return;
    this.picture = picture;
    if (!picture) return image.remove();
    image.src = picture.src;
    body.querySelector('.stand-in')?.remove();
    body.prepend(image);
  }

  /** The box of this actor, were its centre at a point, kept whole on the stage. */
  boxAt({ x, y }: Point, tall: number): Box {
    const { picture, stature } = this;
    const shape = picture ? picture.naturalWidth / picture.naturalHeight || 1 : STAND_IN_SHAPE;
    const width = Math.min(tall * shape, STAGE_WIDTH, tall * 3);
    const height = width / shape;
    return {
      x: clamp(x - width / 2, 0, STAGE_WIDTH - width),
      y: clamp(y + height / stature / 2 - height, 0, STAGE_HEIGHT - height),
      width,
      height,
    };
  }

  place(at: ActorState, tall: number, isActive: boolean): void {
    const { x, y, width, height } = (this.box = this.boxAt(at, tall));
    const { style, classList } = this.element;
    const units = { left: x, '--top': y, width, height };
    for (const [name, value] of Object.entries(units)) style.setProperty(name, `${value / 10}cqw`);
    style.zIndex = `${Math.round(at.y) * 2 + +isActive}`;
    this.facesLeft = !!at.facesLeft;
    classList.toggle('left', this.facesLeft);
    classList.toggle('mirrored', this.facesLeft !== this.drawnFacingLeft);
  }
}
