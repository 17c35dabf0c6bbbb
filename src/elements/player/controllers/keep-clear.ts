import { STAGE_WIDTH } from '../../../model/geometry.js';
import { faceOf, hiddenBy } from '../../../stage/bubble.js';
import type { Box } from '../../../stage/figure.js';
import type { Part, Player } from '../player.js';

/** In order of preference. Each is a `data-place` that the styles know. */
const FOR_ENDING = ['', 'flat', 'top flat', 'top', 'right', 'left', 'top right', 'top left'];
const FOR_CAPTIONS = ['', 'end', 'bottom', 'bottom end'];

/** What each element was placed for. A card must not move under a finger because a star lit up. */
const placedFor = new WeakMap<Element, string>();

/** Moves the end card and the captions to where they hide least of the faces and of the words. */
function keepClear({ host, stage }: Player): void {
  const view = host.shadowRoot!.querySelector<HTMLElement>('.view');
  if (!view || !stage) return;
  const unit = view.clientWidth / STAGE_WIDTH;
  const isBelow = view.matches('.below');
  const boxes = [...stage.stage.figures.values()].map(({ box }) => box);
  const faces = boxes.map(faceOf);
  // Feet matter less than the top of the picture, where an ending often has its surprise.
  const bodies = boxes.map((box) => ({ ...box, height: box.height * 0.75 }));
  // Offsets, unlike client rectangles, ignore an entrance's animation.
  const boxOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Box => ({
    x: offsetLeft / unit,
    y: offsetTop / unit,
    width: offsetWidth / unit,
    height: offsetHeight / unit,
  });

  const place = (element: HTMLElement | null, places: string[], cost: (box: Box) => number): void => {
    const situation = JSON.stringify([unit, faces, element?.matches('.captions') && view.textContent]);
    if (!element || placedFor.get(element) === situation) return;
    placedFor.set(element, situation);
    const costs = places.map((each) => (element.setAttribute('data-place', each), cost(boxOf(element))));
    element.setAttribute('data-place', places[costs.indexOf(Math.min(...costs))] ?? '');
  };

  const ending = view.querySelector<HTMLElement>('.ending');
  place(ending, isBelow ? [''] : FOR_ENDING, (box) => hiddenBy(box, faces) * 20 + hiddenBy(box, bodies));
  const words = isBelow ? [] : [...view.querySelectorAll<HTMLElement>('.line,.card')].map(boxOf);
  place(
    view.querySelector('.captions'),
    FOR_CAPTIONS,
    (box) => hiddenBy(box, words) * 9 + hiddenBy(box, faces),
  );
}

export class KeepClear implements Part {
  constructor(readonly player: Player) {}

  hostUpdated(): void {
    keepClear(this.player);
  }
}
