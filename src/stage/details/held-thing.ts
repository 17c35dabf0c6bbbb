import { css } from 'lit';
import { ACTOR_HEIGHT } from '../../model/geometry.js';
import type { Figure } from '../figure.js';
import type { Scenery } from '../scenery.js';

/** For an author's own pictures, which say nothing of their hands or their size. */
const USUAL_HAND = { x: 0.85, y: 0.62 };
const USUAL_SIZE = 80;
/** A mouse's basket is smaller than a bear's: at most this much of its height. */
const LARGEST = 0.6;

/** Shows what an actor holds in its hand. A thing with no picture is a tag with its name. */
export function drawHeldThing(figure: Figure, name: string | undefined, scenery: Scenery): void {
  const { body, picture: own, stature, facesLeft } = figure;
  const picture = name ? scenery.picture(name) : undefined;
  let held = body.querySelector<HTMLElement>('.in-hand');
  const shown = picture === undefined ? undefined : (picture?.src ?? name);
  if (held?.dataset.shown !== shown) {
    held?.remove();
    if (!shown) return;
    held = picture ? Object.assign(new Image(), { src: shown }) : document.createElement('b');
    held.className = 'in-hand';
    held.dataset.shown = shown;
    body.append(held);
  }
  if (!held || !name) return;

  const { x, y } = own?.builtIn?.hand ?? USUAL_HAND;
  held.style.left = `${100 * (facesLeft ? 1 - x : x)}%`;
  held.style.top = `${100 * y}%`;
  if (!picture) return void (held.textContent = scenery.text(name));
  const { size = USUAL_SIZE, description = name, grip } = picture.builtIn ?? {};
  if (grip) held.style.translate = `${-100 * (facesLeft ? 1 - grip.x : grip.x)}% ${-100 * grip.y}%`;
  const share = Math.min(LARGEST, size / (ACTOR_HEIGHT * stature));
  held.style.width = held.style.height = `${(share * figure.box.height) / 10}cqw`;
  (held as HTMLImageElement).alt = scenery.describe(name) ?? scenery.text(description);
}

export const heldThingStyles = css`
  .body > .in-hand {
    position: absolute;
    translate: -50% -50%;
    object-position: center;
    transform: none;
    animation: pop 0.4s;
  }
  .left img.in-hand {
    transform: scaleX(-1);
  }
  b.in-hand {
    max-width: 18cqw;
    padding: 0 0.5em;
    overflow: hidden;
    border: 2px solid #53302a;
    border-radius: 0.4em;
    font-size: max(11px, 2cqw);
    white-space: nowrap;
    text-overflow: ellipsis;
    color: #53302a;
    background: #ffe9b8;
  }
`;
