import { css } from 'lit';
import { moodFileNames } from '../../art/mood-files.js';
import type { Mood } from '../../model/mood.js';
import { nameKey } from '../../model/names.js';
import type { ActorState } from '../../model/state.js';
import type { SayStep } from '../../model/step.js';
import { create, type Figure } from '../figure.js';
import type { Scenery } from '../scenery.js';
import { drawMoodSign } from './mood-signs.js';

const BLINK_MS = 140;
const SYLLABLE_MS = 280;
/** About the pace of a voice reading to a child. */
const LETTERS_A_SYLLABLE = 4.5;

const withFragment = (url: string, id: string): string => `${url.split('#')[0]}#${id}`;

/** A picture of only the eyelids or the mouth. Showing it by its opacity repaints nothing. */
function layerOf(url: string, id: 'parpados' | 'boca'): HTMLImageElement {
  return Object.assign(new Image(), { className: `feature ${id}`, alt: '', src: withFragment(url, id) });
}

/** One figure's mood, blinking and speaking. */
export class Face {
  readonly #figure: Figure;
  readonly #scenery: Scenery;
  /** The picture that the layers are for. */
  #url?: string;
  #eyelids?: HTMLImageElement;
  #mouth?: HTMLImageElement;
  /** The URL that the figure shows, or will once it is decoded. */
  #wanted?: string;
  #blink?: Animation;
  #spoken?: SayStep;

  constructor(figure: Figure, scenery: Scenery) {
    this.#figure = figure;
    this.#scenery = scenery;
  }

  /** By the picture's own face, else by a listed file such as `Ana-triste.png`, else by a sign if one may show. */
  show(actor: ActorState, mood: Mood, maySign: boolean): void {
    const { picture, hasMoods, body } = this.#figure;
    if (picture?.src !== this.#url) this.#changeLayers(picture?.src);
    const file = mood === 'normal' ? undefined : this.#moodFile(actor, mood);
    const moodPicture = file && this.#scenery.picture(file);
    const url = hasMoods && mood !== 'normal' ? withFragment(picture!.src, nameKey(mood)) : picture?.src;
    if (url) this.#swapImage(moodPicture ? moodPicture.src : url);
    const needsSign = maySign && !hasMoods && picture !== undefined && (!file || moodPicture === null);
    drawMoodSign(body, needsSign ? mood : 'normal');
    this.#keepBlinking();
  }

  /** Moves the mouth for as long as the line takes to say, once. */
  speak(line: SayStep): void {
    const { calm, tempo } = this.#scenery;
    if (!this.#mouth || line === this.#spoken) return;
    this.#spoken = line;
    if (calm || !/[\p{L}\d]/u.test(line.text)) return;
    const iterations = Math.max(2, Math.round(line.text.length / LETTERS_A_SYLLABLE));
    const timing = { duration: SYLLABLE_MS, iterations, easing: 'steps(2, jump-none)' };
    tempo.add(this.#mouth.animate({ opacity: [0, 1] }, timing));
  }

  #moodFile({ key, costume }: ActorState, mood: Mood): string | undefined {
    const { pictures, story } = this.#scenery;
    const actor = story.actors.get(key);
    if (!actor || costume || this.#figure.picture?.builtIn) return;
    return moodFileNames(actor, mood).find((name) => pictures.isListed(name));
  }

  #changeLayers(url?: string): void {
    this.#eyelids?.remove();
    this.#mouth?.remove();
    this.#blink?.cancel();
    this.#eyelids = this.#mouth = this.#blink = undefined;
    this.#url = this.#wanted = url;
    if (!url || !this.#figure.hasMoods) return;
    this.#figure.image.after(
      (this.#eyelids = layerOf(url, 'parpados')),
      (this.#mouth = layerOf(url, 'boca')),
    );
  }

  /** WebKit ignores a change of the fragment alone, so each mood gets a new element. */
  #swapImage(url: string): void {
    if (url === this.#wanted) return;
    const figure = this.#figure;
    // Not a clone, whose first `src` can make Firefox refuse to decode the second.
    const image = create('img', 'actor');
    image.src = this.#wanted = url;
    image.decode().then(
      () => {
        if (url !== this.#wanted) return;
        image.alt = figure.image.alt;
        figure.image.replaceWith(image);
        figure.image = image;
      },
      // The last face stays, and the next drawing asks again.
      () => url === this.#wanted && (this.#wanted = undefined),
    );
  }

  /** One blink at a time, after a pause of its own: between two of them the browser has nothing to draw. */
  #keepBlinking(): void {
    const { calm, tempo } = this.#scenery;
    const eyelids = this.#eyelids;
    if (calm || tempo.held || !eyelids?.isConnected) return this.#blink?.cancel();
    if (this.#blink?.playState === 'running') return;
    this.#blink = eyelids.animate(
      { opacity: [1, 1] },
      { delay: 1800 + Math.random() * 3600, duration: BLINK_MS },
    );
    this.#blink.onfinish = () => this.#keepBlinking();
  }
}

export const faceStyles = css`
  .body > img {
    object-fit: contain;
    object-position: bottom;
  }
  .feature {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    will-change: opacity;
  }
`;
