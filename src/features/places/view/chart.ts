// The small map of the places visited.
import { html, svg } from 'lit';
import { sceneBackground } from '../../../files/picture.js';
import type { ViewContext } from '../../../stage/feature-view.js';
import { COMPASS, placeOf, sceneOf, worldOf } from '../model.js';
import { cellOf, titleOf } from '../world.js';

/** How many rooms away the small chart reaches. */
const NEAR = 2.5;

interface Box {
  room: string;
  from?: string;
  x: number;
  y: number;
}

/** A maze is charted alone, by its cells. Elsewhere each room goes the way that first led to it, or near. */
function layOut(context: ViewContext): Box[] {
  const { seen, here } = worldOf(context);
  const maze = cellOf(context, here)?.[0];
  const boxes: Box[] = [];
  for (const [room, from, way] of seen) {
    const cell = cellOf(context, room);
    if (maze ? cell?.[0] !== maze : cell && cell[0] !== room) continue;
    const origin = boxes.find((box) => box.room === from) ?? boxes.at(-1) ?? { x: 0, y: 0 };
    const [across, down] =
      COMPASS.get(way!) ?? (way === 'abajo' ? [0, 1] : way === 'arriba' ? [0, -1] : [1, 0]);
    const box = maze ? { x: cell![1], y: cell![2] } : { x: origin.x + across, y: origin.y + down };
    while (boxes.some(({ x, y }) => x === box.x && y === box.y)) box[across ? 'y' : 'x']++;
    boxes.push({ room, from, ...box });
  }
  return boxes;
}

/** `whole` shows every room with its name, and otherwise those around the reader. */
export function chart(context: ViewContext, whole?: boolean): unknown {
  const { here } = worldOf(context);
  const boxes = layOut(context);
  const centre = boxes.find(({ room }) => room === here) ?? boxes.at(-1) ?? { x: 0, y: 0 };
  const shown = boxes.filter(({ x, y }) => whole || Math.hypot(x - centre.x, y - centre.y) < NEAR);
  // A room alone still has some margin around it.
  const span = (axis: 'x' | 'y'): [start: number, length: number] => {
    const values = [centre[axis] - 0.3, centre[axis] + 0.3, ...shown.map((box) => box[axis])];
    const start = Math.min(...values) - 0.5;
    return [start * 100, (Math.max(...values) + 0.5 - start) * 100];
  };
  const [[left, width], [top, height]] = [span('x'), span('y')];
  const isJoined = (a: Box, b: Box): boolean =>
    cellOf(context, here)
      ? Math.hypot(a.x - b.x, a.y - b.y) === 1
      : b.from === a.room || placeOf(context, a.room).exits.some(({ link }) => link.scene === b.room);
  const paths = boxes.flatMap((a) =>
    boxes.map((b) => (isJoined(a, b) ? `M${a.x * 100} ${a.y * 100} ${b.x * 100} ${b.y * 100}` : '')),
  );
  const names = boxes.map(({ room }) => titleOf(context, room));
  return html`<svg
    class="chart"
    part="chart"
    viewBox="${left} ${top} ${width} ${height}"
    role="img"
    aria-label="${context.word('places.here', titleOf(context, here))}. ${names.join(', ')}"
  >
    <path d=${paths.join('')} />
    ${boxes.map(({ room, x, y }, index) => {
      const { background = sceneBackground(sceneOf(room)) } = context.story.scenes.get(sceneOf(room))!;
      const url = !placeOf(context, room).darkness.length && context.picture(background);
      return svg`<g transform="translate(${x * 100 - 35} ${y * 100 - 25})" class=${room === here ? 'here' : ''}>
        <rect x="-2" y="-2" width="74" height="53" rx="5" />
        ${url ? svg`<image href=${url} width="70" height="49" preserveAspectRatio="xMidYMid slice" />` : ''}
        ${room === here ? svg`<circle cx="35" cy="25" r="10" />` : ''}
        ${whole ? svg`<foreignObject x="-13" y="52" width="96" height="36"><p>${names[index]}</p></foreignObject>` : ''}
      </g>`;
    })}
  </svg>`;
}
