import { Graph, layout } from '@dagrejs/dagre';
import type { StoryMap } from '../../authoring/story-map.js';
import type { Point } from '../../model/state.js';
import { CARD } from './cards.js';

/** Laying out takes more than linear time, and nobody can read a thousand scenes at once. */
export const MOST_SCENES = 40;
const MOST_ARROWS = 80;
const LABEL_LETTERS = 16;
const LABEL_ROWS = 3;

export interface Arrow {
  from: string;
  to: string;
  label: string;
}

/** The scenes and arrows to draw. */
export interface Excerpt {
  scenes: string[];
  arrows: Arrow[];
}

export interface Plan {
  width: number;
  height: number;
  /** Each scene's centre. */
  places: Map<string, Point>;
  arrows: (Arrow & Point & { rows: string[]; points: Point[] })[];
}

/** The whole story if it is small, or else the scenes nearest to one. Options that lead the same way share an arrow. */
export function excerptOf({ nodes, edges }: StoryMap, centre: string): Excerpt {
  const neighbours = new Map(nodes.map(({ id }) => [id, [] as string[]]));
  for (const { from, to } of edges) neighbours.get(from)!.push(to);
  for (const { from, to } of edges) neighbours.get(to)!.push(from);
  const near = new Set(nodes.length > MOST_SCENES ? [centre] : neighbours.keys());
  for (const id of near)
    for (const other of neighbours.get(id) ?? []) if (near.size < MOST_SCENES) near.add(other);

  const ways = new Map<string, Arrow>();
  for (const { from, to, label } of edges) {
    if (!near.has(from) || !near.has(to)) continue;
    const key = `${from} ${to}`;
    const labels = new Set([ways.get(key)?.label, label].filter(Boolean));
    ways.set(key, { from, to, label: [...labels].join(' / ') });
  }
  const touches = ({ from, to }: Arrow): number => +(from === centre || to === centre);
  const arrows = [...ways.values()];
  if (arrows.length > MOST_ARROWS) arrows.sort((a, b) => touches(b) - touches(a));
  return {
    scenes: nodes.map(({ id }) => id).filter((id) => near.has(id)),
    arrows: arrows.slice(0, MOST_ARROWS),
  };
}

function rowsOf(label: string): string[] {
  const rows =
    label.match(new RegExp(`\\S.{0,${LABEL_LETTERS - 1}}(?!\\S)|\\S{${LABEL_LETTERS}}`, 'gu')) ?? [];
  return rows.length > LABEL_ROWS ? [...rows.slice(0, LABEL_ROWS - 1), `${rows[LABEL_ROWS - 1]}…`] : rows;
}

export function planOf({ scenes, arrows }: Excerpt): Plan {
  const graph = new Graph().setGraph({ nodesep: 24, ranksep: 44, edgesep: 14, marginx: 16, marginy: 20 });
  // The library keys plain objects by node, so it gets numbers and never an author's names.
  const nodeOf = (id: string): string => `n${scenes.indexOf(id)}`;
  for (const id of scenes) graph.setNode(nodeOf(id), { ...CARD });
  for (const { from, to, label } of arrows) {
    const rows = rowsOf(label);
    const width = Math.max(0, ...rows.map(({ length }) => length * 7 + 8));
    graph.setEdge(nodeOf(from), nodeOf(to), { width, height: rows.length * 15, labelpos: 'c' });
  }
  layout(graph);
  const { width = 0, height = 0 } = graph.graph() as Partial<Plan>;
  return {
    width,
    height,
    places: new Map(scenes.map((id) => [id, graph.node(nodeOf(id)) as Point])),
    arrows: arrows.map((arrow) => {
      const { x = 0, y = 0, points } = graph.edge(nodeOf(arrow.from), nodeOf(arrow.to)) as Plan['arrows'][0];
      return { ...arrow, x, y, points, rows: rowsOf(arrow.label) };
    }),
  };
}
