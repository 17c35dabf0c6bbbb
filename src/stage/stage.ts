import { ACTOR_HEIGHT, heightOf, STAGE_WIDTH } from '../model/geometry.js';
import { nameKey } from '../model/names.js';
import type { ActorState, State } from '../model/state.js';
import type { SayStep, Step } from '../model/step.js';
import { traitsOf } from './action-traits.js';
import { Backdrop } from './backdrop.js';
import type { StageDetails } from './details/stage-details.js';
import { create, Figure } from './figure.js';
import type { Scenery } from './scenery.js';

type Drawn = Pick<State, 'actors'> & Partial<State>;

/** The background and the actors. It draws any state from nothing; moves only show the way there. */
export class Stage {
  readonly element = create('div', 'scenery');
  /** By actor key. */
  readonly figures = new Map<string, Figure>();
  /** A move's code is on its way, and the stage must not show where it leads before it starts. */
  frozenUntil?: AbortSignal;
  readonly #scenery: Scenery;
  readonly #backdrop: Backdrop;
  /** The keys of actors that are gone from the state, but still leaving. */
  readonly #leaving = new Set<string>();
  #details?: StageDetails;
  /** A laugh before the first line is not worth the details' download. */
  #hasSpoken = false;
  #last?: [Drawn, Step?];

  constructor(scenery: Scenery) {
    this.#scenery = scenery;
    this.#backdrop = new Backdrop(this.element, scenery);
  }

  /** With no scene, as on the cover, it is the first. The step's actor is in front of others at its height. */
  draw(state: Drawn, shown?: Step | string): void {
    if (this.frozenUntil?.aborted === false) return;
    const step = typeof shown === 'string' ? { type: '', actor: shown } : shown;
    const [opening = ''] = this.#scenery.story.scenes.keys();
    const { background, scene = opening, actors, zoom = 1 } = state;
    this.#backdrop.draw(background, scene);

    const onStage = actors.filter(({ key, visible }) => visible || this.#leaving.has(key));
    for (const key of this.figures.keys()) if (!onStage.some((actor) => actor.key === key)) this.#remove(key);
    const middle = onStage[1] ? onStage.reduce((sum, { x }) => sum + x, 0) / onStage.length : STAGE_WIDTH / 2;
    for (const actor of onStage)
      this.#drawActor(
        { ...actor, scale: actor.scale * zoom },
        actor.key === nameKey(step?.actor ?? ''),
        middle,
      );

    this.#last = [state, step];
    this.#hasSpoken ||= !!step?.text;
    const needsDetails =
      state.ambience ||
      (step as SayStep | undefined)?.mood ||
      (this.#hasSpoken && traitsOf(step).mood) ||
      onStage.some(({ key, mood, holding }) => mood || holding || this.figures.get(key)!.hasMoods);
    if (this.#details) this.#details.draw(onStage, state.ambience, step, this.#backdrop.shown);
    else if (needsDetails) this.#loadDetails().catch(console.error);
  }

  /** Goes on drawing an actor that is no longer visible, while its move takes it away. */
  keepUntil(key: string, signal: AbortSignal): void {
    this.#leaving.add(key);
    signal.addEventListener('abort', () => {
      this.#leaving.delete(key);
      this.#remove(key);
    });
  }

  #remove(key: string): void {
    this.figures.get(key)?.element.remove();
    this.figures.delete(key);
  }

  #drawActor(actor: ActorState, isActive: boolean, middle: number): void {
    const { story, picture, describe, text } = this.#scenery;
    const { key, costume } = actor;
    let figure = this.figures.get(key);
    if (!figure) {
      this.figures.set(key, (figure = new Figure()));
      this.element.append(figure.element);
    }
    const { name: written = key, height, hasMoods, drawnFacingLeft } = story.actors.get(key) ?? {};
    const name = text(written);
    const worn = costume && picture(costume);
    const image = worn || picture(written);
    const { builtIn } = image ?? figure.picture ?? {};
    const description =
      (costume && describe(costume)) || describe(written) || text(builtIn?.description ?? '');
    figure.wear(image, description ? `${name}: ${description}` : name);
    if (image === null) this.#showStandIn(figure, name).catch(console.error);

    // `con ánimos` covers the actor's SVG costumes too.
    const ownMoods = hasMoods && (!worn || /\.svg$/i.test(costume));
    figure.hasMoods = !!figure.picture && !!(builtIn ? builtIn.hasMoods : ownMoods);
    figure.drawnFacingLeft = !builtIn && !!drawnFacingLeft;
    figure.stature = height ? 1 : (builtIn?.height ?? ACTOR_HEIGHT) / ACTOR_HEIGHT;
    // The engine leaves a mere speaker unturned, in case its picture is a sign. A built-in one is not.
    actor.facesLeft ??= builtIn && actor.x > middle;
    figure.place(actor, heightOf(story, { key, scale: actor.scale * figure.stature }), isActive);
  }

  async #showStandIn(figure: Figure, name: string): Promise<void> {
    const { styles, showStandIn } = await import('./effects.js');
    this.#scenery.addStyles(styles);
    showStandIn(figure, name);
  }

  async #loadDetails(): Promise<void> {
    const { StageDetails, styles } = await import('./details/stage-details.js');
    if (this.#details) return;
    for (const sheet of styles) this.#scenery.addStyles(sheet);
    this.#details = new StageDetails(this.element, this.figures, this.#scenery);
    this.draw(...this.#last!);
  }
}
