// One moment of the stage as an SVG. An author's pictures are only ever shown through `<image>`, which runs nothing.
import { moodFileNames } from '../../art/mood-files.js';
import { ambienceSeen } from '../../art/shelter.js';
import { escapeMarkup } from '../../authoring/markup.js';
import { ACTOR_HEIGHT, clamp, heightOf, STAGE_HEIGHT, STAGE_WIDTH } from '../../model/geometry.js';
import type { Mood } from '../../model/mood.js';
import { nameKey } from '../../model/names.js';
import type { ActorState } from '../../model/state.js';
import type { Story } from '../../model/story.js';
import { isOnlyHeard } from '../../model/voices.js';
import { plainText } from '../../model/words.js';
import type { Moment } from './entries.js';
import type { BookPicture, PictureStore } from './picture-store.js';

const STAND_IN_SHAPE = 0.7;
const USUAL = { hand: { x: 0.85, y: 0.62 }, grip: { x: 0.5, y: 0.5 }, size: 80 };
const VEILS = new Map([
  ['noche', '#10164866'],
  ['estrellas', '#10164866'],
  ['niebla', '#ffffff66'],
  ['lluvia', '#3c507833'],
]);

const box = (x: number, y: number, width: number, height: number): string =>
  Object.entries({ x, y, width, height })
    .map(([name, value]) => `${name}="${Math.round(value)}"`)
    .join(' ');
const WHOLE = box(0, 0, STAGE_WIDTH, STAGE_HEIGHT);

const standIn = (name: string, width: number, height: number): string =>
  `<rect ${box(0, 0, width, height)} rx="${Math.round(width / 2.4)}" fill="#ffd9a0" stroke="#53302a" stroke-width="4"/>` +
  `<text x="${Math.round(width / 2)}" y="${Math.round(height / 2)}" text-anchor="middle" font-size="${Math.round(Math.min(34, (1.5 * width) / name.length))}">${escapeMarkup(name)}</text>`;

export class ScenePainter {
  constructor(
    private readonly story: Story,
    private readonly pictures: PictureStore,
  ) {}

  async paint({ state, speaker, mood }: Moment): Promise<string> {
    const { background, scene, zoom = 1, ambience } = state;
    const actors = state.actors
      .filter(({ visible }) => visible)
      .sort((a, b) => a.y - b.y || +(a.key === speaker) - +(b.key === speaker));
    const middle = actors[1] ? actors.reduce((sum, { x }) => sum + x, 0) / actors.length : STAGE_WIDTH / 2;
    const backdrop = await (background ? this.pictures.named(background) : this.pictures.ofScene(scene));
    const figures: string[] = [];
    for (const actor of actors) {
      const shown = (actor.key === speaker && mood) || actor.mood || 'normal';
      figures.push(await this.figure({ ...actor, scale: actor.scale * zoom }, shown, middle));
    }
    const veil = VEILS.get(ambienceSeen(ambience, backdrop?.builtIn) ?? '');
    if (veil) figures.push(`<rect ${WHOLE} fill="${veil}"/>`);
    const names = actors.map(({ key }) => this.story.actors.get(key)?.name ?? key);
    return this.frame(backdrop, background ?? scene, figures.join(''), names);
  }

  /** A background, with whatever stands before it. */
  frame(backdrop: BookPicture | undefined, name: string, figures = '', cast: string[] = []): string {
    const description =
      plainText(this.story.descriptions.get(nameKey(name))) ?? backdrop?.builtIn?.description;
    const label = [description, cast.join(', ')].filter(Boolean).join('. ');
    const ground = backdrop
      ? `<use href="#${this.pictures.symbolOf(backdrop, 'xMidYMid slice')}" ${WHOLE}/>`
      : `<rect ${WHOLE} fill="#dff2fc"/><rect ${box(0, 520, STAGE_WIDTH, 180)} fill="#cdebb8"/>`;
    const role = label ? `role="img" aria-label="${escapeMarkup(label)}"` : 'aria-hidden="true"';
    return `<svg class="stage" viewBox="0 0 ${STAGE_WIDTH} ${STAGE_HEIGHT}" ${role}>${ground}${figures}</svg>`;
  }

  private async pictureOf({ key, costume }: ActorState, mood: Mood): Promise<BookPicture | undefined> {
    const actor = this.story.actors.get(key);
    const worn = costume && (await this.pictures.named(costume));
    if (worn || !actor) return worn || undefined;
    for (const name of mood === 'normal' ? [] : moodFileNames(actor, mood)) {
      const picture = await this.pictures.named(name, { orBuiltIn: false });
      if (picture) return picture;
    }
    return this.pictures.named(actor.image ?? actor.name);
  }

  private async figure(actor: ActorState, mood: Mood, middle: number): Promise<string> {
    const {
      name = actor.key,
      height: given,
      hasMoods,
      drawnFacingLeft,
    } = this.story.actors.get(actor.key) ?? {};
    const picture = await this.pictureOf(actor, mood);
    const { builtIn, shape = picture ? 1 : STAND_IN_SHAPE } = picture ?? {};
    const stature = given ? 1 : (builtIn?.height ?? ACTOR_HEIGHT) / ACTOR_HEIGHT;
    const tall = heightOf(this.story, { key: actor.key, scale: actor.scale * stature });
    const width = Math.min(tall * shape, STAGE_WIDTH, tall * 3);
    const height = width / shape;
    const x = clamp(actor.x - width / 2, 0, STAGE_WIDTH - width);
    const y = clamp(actor.y + height / stature / 2 - height, 0, STAGE_HEIGHT - height);
    if (!picture && isOnlyHeard(name)) return '';
    if (!picture)
      return `<g transform="translate(${Math.round(x)} ${Math.round(y)})">${standIn(name, width, height)}</g>`;

    const facesLeft = actor.facesLeft ?? (!!builtIn && actor.x > middle);
    const isMirrored = facesLeft !== (!builtIn && !!drawnFacingLeft);
    const fragment = mood !== 'normal' && (builtIn ? builtIn.hasMoods : hasMoods) ? `#${nameKey(mood)}` : '';
    // A picture of unknown shape gets room to be wide.
    const room = picture.shape ? box(0, 0, width, height) : box(-width, 0, 3 * width, height);
    const body = `<use href="#${this.pictures.symbolOf(picture, 'xMidYMax meet', fragment)}" ${room}/>`;
    const place = `translate(${Math.round(x + (isMirrored ? width : 0))} ${Math.round(y)})${isMirrored ? ' scale(-1 1)' : ''}`;
    return `<g transform="${place}">${body}${await this.held(actor.holding, picture, width, height, stature)}</g>`;
  }

  private async held(
    name: string | undefined,
    holder: BookPicture,
    width: number,
    height: number,
    stature: number,
  ): Promise<string> {
    const thing = name && (await this.pictures.named(name));
    if (!thing) return '';
    const { hand = USUAL.hand } = holder.builtIn ?? {};
    const { size = USUAL.size, grip = USUAL.grip } = thing.builtIn ?? {};
    const side = Math.min(0.6, size / (ACTOR_HEIGHT * stature)) * height;
    const at = box(hand.x * width - grip.x * side, hand.y * height - grip.y * side, side, side);
    return `<use href="#${this.pictures.symbolOf(thing, 'xMidYMid meet')}" ${at}/>`;
  }
}
