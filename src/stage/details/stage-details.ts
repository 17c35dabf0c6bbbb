import { ambienceSeen } from '../../art/shelter.js';
import type { Picture } from '../../files/picture.js';
import { nameKey } from '../../model/names.js';
import type { ActorState, Ambience } from '../../model/state.js';
import { isStep, type Step } from '../../model/step.js';
import { traitsOf } from '../action-traits.js';
import type { Figure } from '../figure.js';
import type { Scenery } from '../scenery.js';
import { ambienceStyles } from './ambience-styles.js';
import { drawAmbience } from './ambience.js';
import { Face, faceStyles } from './face.js';
import { drawHeldThing, heldThingStyles } from './held-thing.js';
import { moodSignStyles } from './mood-signs.js';

/** What a plain story's stage does without: faces, things held and the weather. */
export class StageDetails {
  readonly #element: HTMLElement;
  readonly #figures: Map<string, Figure>;
  readonly #scenery: Scenery;
  readonly #faces = new WeakMap<Figure, Face>();

  constructor(element: HTMLElement, figures: Map<string, Figure>, scenery: Scenery) {
    this.#element = element;
    this.#figures = figures;
    this.#scenery = scenery;
  }

  draw(actors: ActorState[], ambience?: Ambience, step?: Step, background?: Picture | null): void {
    const scenery = this.#scenery;
    drawAmbience(this.#element, ambienceSeen(ambience, background?.builtIn));
    for (const actor of actors) {
      const figure = this.#figures.get(actor.key)!;
      if (!this.#faces.has(figure)) this.#faces.set(figure, new Face(figure, scenery));
      const face = this.#faces.get(figure)!;
      const own = actor.key === nameKey(step?.actor ?? '') ? step : undefined;
      const line = isStep(own, 'say') ? own : undefined;
      const acted = traitsOf(own).mood;
      // Laughing and crying bring a drawing of their own.
      face.show(actor, acted ?? line?.mood ?? actor.mood ?? 'normal', !acted);
      if (line) face.speak(line);
      drawHeldThing(figure, actor.holding, scenery);
    }
  }
}

export const styles = [faceStyles, moodSignStyles, heldThingStyles, ambienceStyles];
