import { sceneBackground, type Picture } from '../files/picture.js';
import { create } from './figure.js';
import type { Scenery } from './scenery.js';

/** The stage's background. The old one stays until the new one has loaded, and under it while it fades in. */
export class Backdrop {
  readonly #parent: HTMLElement;
  readonly #scenery: Scenery;
  /** The newest first. */
  readonly #layers: HTMLImageElement[] = [];
  shown?: Picture | null;

  constructor(parent: HTMLElement, scenery: Scenery) {
    this.#parent = parent;
    this.#scenery = scenery;
  }

  /** With no named background, the scene's name may find a built-in one. */
  draw(named: string | undefined, scene: string): void {
    const { picture: pictureOf, calm, describe, text } = this.#scenery;
    const name = named ?? sceneBackground(scene);
    let picture = pictureOf(name);
    if (picture === undefined) return;
    if (this.shown?.builtIn && picture?.builtIn?.keeps?.includes(this.shown.builtIn.path))
      picture = this.shown;
    const layers = this.#layers;
    if (picture?.src !== this.shown?.src) {
      for (const layer of layers.splice(picture && !calm ? 1 : 0)) layer.remove();
      if (picture) {
        const layer = create('img', 'background');
        layer.src = picture.src;
        layer.onanimationend = () => layer === layers[0] && layers.splice(1)[0]?.remove();
        this.#parent.append(layer);
        layers.unshift(layer);
      }
    }
    this.shown = picture;
    const description = describe(named ?? scene) ?? text(picture?.builtIn?.description ?? '');
    layers.forEach((layer, depth) => (layer.alt = depth ? '' : description));
  }
}
