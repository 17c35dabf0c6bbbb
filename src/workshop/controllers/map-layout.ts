import type { StoryMap } from '../../authoring/story-map.js';
import { clamp } from '../../model/geometry.js';
import { nodeAt } from '../map/cards.js';
import type { Plan } from '../map/layout.js';
import { loadCode } from '../runtime.js';
import { Controller } from './controller.js';

/** Lays the map out while it is in sight, and scrolls it to the cursor's scene. */
export class MapLayout extends Controller {
  #drawn?: { shape: string; plan: Plan };

  hostUpdated(): void {
    const { store } = this;
    const { story, map: laidOut, mapZoom } = store.state;
    const map = store.pane === 'map' ? story?.analysis?.map : undefined;
    const centre = map && nodeAt(map, story!.line)?.id;
    if (this.hasChanged('map', map, centre) && map && centre)
      void store.attempt(() => this.#layOut(map, centre));
    if (this.hasChanged('scroll', laidOut?.plan, centre, mapZoom)) this.#reveal();
  }

  /** Typing rarely changes the story's shape, and only then is it laid out again. */
  async #layOut(map: StoryMap, centre: string): Promise<void> {
    const { excerptOf, planOf } = await loadCode(import('../map/layout.js'));
    if (map !== this.store.state.story?.analysis?.map) return;
    const excerpt = excerptOf(map, centre);
    const shape = JSON.stringify(excerpt);
    const { plan } = (this.#drawn =
      this.#drawn?.shape === shape ? this.#drawn : { shape, plan: planOf(excerpt) });
    const room = this.root.querySelector('.side')?.clientWidth || plan.width;
    this.store.update({ map: { plan, fittingZoom: clamp((room - 44) / plan.width, 0.7, 1.15) } });
  }

  #reveal(): void {
    const chart = this.root.querySelector('.chart');
    const card = chart?.querySelector('[aria-current=true]')?.getBoundingClientRect();
    if (!chart || !card) return;
    const frame = chart.getBoundingClientRect();
    if (
      card.left > frame.left &&
      card.right < frame.right &&
      card.top > frame.top &&
      card.bottom < frame.bottom
    )
      return;
    chart.scrollBy(
      card.left - frame.left - (frame.width - card.width) / 2,
      card.top - frame.top - frame.height / 3,
    );
  }
}
