import { STAGE_WIDTH } from '../../../model/geometry.js';
import { faceOf, hiddenBy } from '../../../stage/bubble.js';
import type { Box } from '../../../stage/figure.js';
import type { Part, Player } from '../player.js';

/** In order of preference. Each is a `data-place` that the styles know. */
const CORNERS = ['', 'end', 'bottom', 'bottom end'];

/** Moves the captions to the corner of the stage where they hide least of the faces and of the words. */
export class CaptionPlacer implements Part {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  hostUpdated(): void {
    const { host, stage } = this.#player;
    const root = host.renderRoot;
    const captions = root.querySelector<HTMLElement>('.captions');
    if (!captions?.querySelector('.caption') || !stage) return;
    const unit = root.querySelector('.stage')!.clientWidth / STAGE_WIDTH;
    // Offsets, unlike client rectangles, ignore an entrance's animation.
    const boxOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Box => ({
      x: offsetLeft / unit,
      y: offsetTop / unit,
      width: offsetWidth / unit,
      height: offsetHeight / unit,
    });
    const faces = [...stage.stage.figures.values()].map(({ box }) => faceOf(box));
    const words = [...root.querySelectorAll<HTMLElement>('.over .line,.over .card,.points')].map(boxOf);
    const costs = CORNERS.map((corner) => {
      captions.dataset.place = corner;
      return hiddenBy(boxOf(captions), words) * 9 + hiddenBy(boxOf(captions), faces);
    });
    captions.dataset.place = CORNERS[costs.indexOf(Math.min(...costs))] ?? '';
  }
}
