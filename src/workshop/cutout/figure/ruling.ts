// Finds a notebook's lines or squares, tilted or a little bent, and paints them out.
import { forEachOf, type Work } from '../../long-work.js';
import { median, type Photo } from './grid.js';

type Scan = Photo & { darkness: Uint8Array; grain: number };

/** Lines across the photo, or down it. A step along or across them is so many pixels in memory. */
interface Direction {
  length: number;
  breadth: number;
  along: number;
  across: number;
}

/** Where a line passes at each probe. */
type Path = number[];

/** The photo is probed for thin marks at every so many pixels. */
const PROBE = 16;
/** A printed line, with its blur, ends within so many pixels of its middle. */
const REACH = 5;
const STEEPEST = 0.3;
/** The share of the probes that must meet a line. */
const LEAST_SEEN = 0.3;
/** Fewer straight lines than this belong to the drawing. */
const LEAST_LINES = 6;

/** At each probe, the middles of the thin marks that it crosses. */
function* thinMarks(
  { darkness, grain }: Scan,
  { length, breadth, along, across }: Direction,
): Work<number[][]> {
  const marks: number[][] = [];
  yield* forEachOf(Math.floor((length - 1) / PROBE) + 1, (probe) => {
    const found: number[] = (marks[probe] = []);
    for (let place = REACH; place < breadth - REACH; place++) {
      const at = probe * PROBE * along + place * across;
      const value = darkness[at]!;
      if (value < darkness[at - across]! || value <= darkness[at + across]!) continue;
      const beside = Math.max(darkness[at - REACH * across]!, darkness[at + REACH * across]!);
      if (value > 2 * beside + Math.max(10, grain / 2) && !(found.at(-1)! > place - 3)) found.push(place);
    }
  });
  return marks;
}

/** Follows the marks from a straight line's surest part outwards, since a page bends. */
function follow(marks: number[][], straight: (probe: number) => number): Path | undefined {
  const near = (probe: number, place: number, most: number): number | undefined =>
    marks[probe]!.find((mark) => Math.abs(mark - place) <= most);
  const seen = [...marks.keys()].filter((probe) => near(probe, straight(probe), 2) !== undefined);
  if (seen.length < LEAST_SEEN * marks.length) return;
  const path: Path = [];
  const middle = seen[seen.length >> 1]!;
  for (const way of [1, -1])
    for (let probe = middle + Math.min(0, way), bend = 0; marks[probe]; probe += way) {
      const mark = near(probe, straight(probe) + bend, 3);
      if (mark !== undefined) {
        bend = (bend + mark - straight(probe)) / 2;
        // It cannot vouch for another line.
        marks[probe] = marks[probe]!.filter((other) => other !== mark);
      }
      path[probe] = straight(probe) + bend;
    }
  return [...path, 2 * path.at(-1)! - path.at(-2)!];
}

/** A Hough transform: each mark votes for the straight lines through it. */
function* findLines(scan: Scan, direction: Direction): Work<Path[]> {
  const marks = yield* thinMarks(scan, direction);
  if (marks.length < 12) return [];
  const { length, breadth } = direction;
  const tilts = Math.round((STEEPEST * length) / 3);
  const shift = (probe: number, tilt: number): number =>
    ((probe * PROBE - length / 2) * STEEPEST * tilt) / tilts;
  const candidates: { votes: number; place: number; tilt: number }[] = [];
  const counts = new Uint16Array(breadth + 2 * length);
  yield* forEachOf(2 * tilts + 1, (index) => {
    const tilt = index - tilts;
    counts.fill(0);
    for (const [probe, places] of marks.entries()) {
      const offset = length - Math.round(shift(probe, tilt));
      for (const place of places) counts[place + offset]!++;
    }
    for (let at = 1; at < counts.length - 1; at++) {
      const votes = counts[at - 1]! + counts[at]! + counts[at + 1]!;
      if (votes >= LEAST_SEEN * marks.length) candidates.push({ votes, place: at - length, tilt });
    }
  });
  const best = candidates.sort((a, b) => b.votes - a.votes).slice(0, 3000);
  const paths: (Path | undefined)[] = [];
  yield* forEachOf(best.length, (at) =>
    paths.push(follow(marks, (probe) => best[at]!.place + shift(probe, best[at]!.tilt))),
  );
  return paths.filter((path) => !!path);
}

/** Each pixel of the line takes after the nearer side, unless a stroke makes it darker than the line alone would. */
function erase({ darkness, data }: Scan, { length, breadth, along, across }: Direction, path: Path): void {
  const pixels = new Uint32Array(data.buffer);
  const middleAt = (position: number): number => {
    const probe = Math.floor(position / PROBE);
    return Math.round(path[probe]! + ((path[probe + 1]! - path[probe]!) * (position % PROBE)) / PROBE);
  };
  const inside = [...Array(length).keys()].filter((it) => middleAt(it) >= 0 && middleAt(it) < breadth);
  const pixelAt = (position: number, place: number): number =>
    position * along + Math.max(0, Math.min(breadth - 1, place)) * across;
  const peakAt = (position: number): number =>
    Math.max(...[-2, -1, 0, 1, 2].map((by) => darkness[pixelAt(position, middleAt(position) + by)]!));
  const own = median(inside.filter((it) => it % PROBE === 0).map(peakAt));
  for (const position of inside) {
    const middle = middleAt(position);
    const [before, after] = [pixelAt(position, middle - REACH), pixelAt(position, middle + REACH)];
    const isCrossed = Math.min(darkness[before]!, darkness[after]!) > own / 3;
    if (!isCrossed && peakAt(position) > 1.3 * own + 20) continue;
    for (let by = 1 - REACH; by < REACH; by++) {
      const [at, side] = [pixelAt(position, middle + by), by < 0 ? before : after];
      const excess = darkness[at]! - darkness[side]!;
      if (excess <= 0 || excess > own * (1.3 - darkness[side]! / 255) + 20) continue;
      darkness[at] = darkness[side]!;
      pixels[at] = pixels[side]!;
    }
  }
}

export function* eraseRuling(scan: Scan): Work {
  const { width, height } = scan;
  const directions = [
    { length: width, breadth: height, along: 1, across: width },
    { length: height, breadth: width, along: width, across: 1 },
  ];
  const found = [yield* findLines(scan, directions[0]!), yield* findLines(scan, directions[1]!)];
  // A margin's single line goes with the others.
  if (found.every(({ length }) => length < LEAST_LINES)) return;
  for (const [at, paths] of found.entries())
    for (const path of paths) yield erase(scan, directions[at]!, path);
}
