import type { CuentoPlayer } from '../../elements/player/cuento-player.js';
import type { Save } from '../../model/state.js';
import { loadPlayer } from '../runtime.js';
import { SEED } from './moment.js';

/** A rehearsal is none of the host page's business. */
const EVENTS = ['load', 'step', 'choice', 'end', 'rating', 'warning', 'error'];
/** A picture on a slow server is not waited for longer than this. */
const MOST_FRAMES = 30;

const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

export interface PlayerInput {
  guion: string;
  files: Map<string, string>;
  lang: string;
}

/** Holds the real player. A changed guion loads in a second one, out of sight, so that nothing flickers. */
export class PlayerHost {
  readonly element = Object.assign(document.createElement('div'), { className: 'players' });
  player?: CuentoPlayer;
  readonly #sizes = new ResizeObserver(() => this.#tellStageBox());

  constructor() {
    for (const name of EVENTS)
      this.element.addEventListener(`cuento-${name}`, (event) => event.stopPropagation());
  }

  get actors(): HTMLElement[] {
    return [...(this.player?.shadowRoot?.querySelectorAll<HTMLElement>('[part~=actor]') ?? [])];
  }

  /** Shows a save, paused. */
  async hold(input: PlayerInput, save: Save, hasBackground: boolean): Promise<void> {
    const player = await this.#playerFor(input);
    player.inert = true;
    await player.restore(save);
    player.pause();
    const root = player.shadowRoot!;
    const isDrawn = (): boolean =>
      (!hasBackground || !!root.querySelector('[part~=background]')) &&
      [...root.querySelectorAll('img')].every(({ src, complete }) => src && complete);
    for (let frames = 0; frames < 2 || (frames < MOST_FRAMES && !isDrawn()); frames++) await nextFrame();
    for (const animation of root.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    this.#bringForward(player);
    for (const actor of this.actors) (actor.closest<HTMLElement>('.figure') ?? actor).style.translate = '';
  }

  /** Plays from a save, or from the start. */
  async play(input: PlayerInput, save?: Save): Promise<void> {
    const player = await this.#playerFor(input);
    if (save) await player.restore(save);
    else player.restart();
    player.play();
    player.inert = false;
    this.#bringForward(player);
  }

  clear(): void {
    this.element.replaceChildren();
    this.player = undefined;
  }

  async #playerFor({ guion, files, lang }: PlayerInput): Promise<CuentoPlayer> {
    const { player: old } = this;
    if (old?.guion === guion && old.files === files && old.lang === lang && old.status !== 'error')
      return old;
    await loadPlayer();
    const player = document.createElement('cuento-player');
    Object.assign(player, { guion, files, lang, seed: SEED, loading: 'eager', className: 'next' });
    player.setAttribute('storage', 'none');
    const theme = (this.element.getRootNode() as ShadowRoot).host?.getAttribute('theme');
    if (theme) player.setAttribute('theme', theme);
    this.element.append(player);
    return player;
  }

  #bringForward(player: CuentoPlayer): void {
    for (const other of [...this.element.children]) if (other !== player) other.remove();
    player.className = '';
    this.player = player;
    this.#sizes.disconnect();
    for (const element of [player, this.#stage]) if (element) this.#sizes.observe(element);
    this.#tellStageBox();
  }

  get #stage(): Element | null | undefined {
    return this.player?.shadowRoot?.querySelector('[part~=stage]');
  }

  /** The player insets its stage when the words need room, and what is dragged must lie just over it. */
  #tellStageBox(): void {
    const screen = this.element.closest<HTMLElement>('.screen');
    const stage = this.#stage?.getBoundingClientRect();
    if (!screen || !stage?.width) return;
    const { left, top } = screen.getBoundingClientRect();
    const box = { left: stage.left - left, top: stage.top - top, width: stage.width };
    for (const [name, pixels] of Object.entries(box))
      screen.style.setProperty(`--stage-${name}`, `${pixels}px`);
  }
}
