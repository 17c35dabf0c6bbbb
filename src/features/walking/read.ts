import { refuse } from '../../guion/directives.js';
import { plain, tidy, withoutComment } from '../../guion/source.js';
import type { Directive } from '../../model/feature.js';
import type { Parser } from '../../model/parser.js';
import type { Story } from '../../model/story.js';
import { catalogueOf } from '../bag/model.js';
import { splitCondition } from '../logic/expression.js';
import { expectBare } from '../logic/toolkit.js';
import { declarationsOf, isPortal, type Grid } from '../places/model.js';
import { partsOf, placeBeingRead, readPoint, takeExitName } from '../places/read/names.js';
import { declare, declareExit } from '../places/read/scenes.js';
import { onStage } from '../places/things.js';
import { cellAt, floorOf, isFloor, isFloorTile } from './grid.js';

/** Each wall's picture, by its character. */
export const tilesOf = ({ story }: { story: Story }): Map<string, string> =>
  story.declared.walking as Map<string, string>;

const LARGEST = 20;

/** A keyboard adds an unseen selector to some emoji, which is no tile. */
const tilesIn = (text: string): string[] => [...text.replaceAll('\ufe0f', '')];

export function declareTile(rest: string, parser: Parser): void {
  const [, mark = '', file] = /^(.+?) *,(.+)/.exec(rest) ?? [];
  const [tile, more] = tilesIn(plain(mark));
  const image = withoutComment(file ?? '');
  const tiles = tilesOf(parser);
  if (!tile || more || !image || isFloorTile(tile)) refuse(parser);
  else if (tiles.has(tile)) parser.report('bad-directive.twice', [tile]);
  else tiles.set(tile, parser.file(image, 'image'));
}

/** Rows come from the file as written, since one may look like a comment or a directive. */
export const readMap: Directive = (_, parser) => {
  const { source: opener, sources, rawLines } = parser;
  expectBare(parser);
  let end = parser.position;
  while (sources[end] && !/^(fin)?mapa$/.test(sources[end]!.directive ?? '')) end++;
  if (sources[end]?.directive !== 'finmapa') return parser.report('unclosed-block', ['@mapa', '@finmapa']);
  parser.position = end + 1;

  const grid: Grid = [];
  const known = new Set(tilesOf(parser).keys());
  let isSound = true;
  for (let line = opener.line + 1; line < sources[end]!.line; line++) {
    const raw = tidy(rawLines[line - 1]!);
    const text = raw.trim();
    const row = tilesIn(text);
    if (!text) continue;
    const at = { line, column: raw.indexOf(text) + 1, text, rest: '' };
    if (grid.push(row) > LARGEST || row.length > LARGEST)
      return parser.report('limit.map', [], undefined, at);
    if (row.length !== grid[0]!.length) {
      isSound = false;
      parser.report('bad-directive.ragged', ['', row.length, grid[0]!.length], undefined, at);
    }
    for (const tile of row) {
      if (isFloorTile(tile) || known.has(tile)) continue;
      known.add(tile);
      parser.report('unknown-name.tile', [tile], undefined, {
        ...at,
        column: raw.indexOf(tile) + 1,
        text: '',
      });
    }
  }
  if (!floorOf(grid).length) return refuse(parser);
  if (isSound) return declare(parser, placeBeingRead(parser).maps, { grid });
};

export const readPortal: Directive = (rest, parser) => {
  const [text, condition] = splitCondition(rest, parser);
  const [from = '', to = '', extra] = withoutComment(text).split('=');
  const [scene, ...details] = partsOf(to);
  const [landing, name] = takeExitName(details, parser);
  const point = readPoint(partsOf(from), parser);
  const arrival = readPoint(landing, parser);
  if (!scene || !point || extra !== undefined || (landing.length && !arrival)) return refuse(parser);
  const link = parser.link(scene);
  const way = `portal ${link.scene} ${placeBeingRead(parser).exits.filter((exit) => isPortal(exit.way) && exit.link.scene === link.scene).length}`;
  return declareExit(parser, { way, link, point, arrival, name, condition }, 'portal');
};

export function checkMaps(parser: Parser): void {
  for (const { maps, exits } of declarationsOf(parser).places.values()) {
    if (!maps[0]) continue;
    if (!catalogueOf(parser).protagonist)
      parser.report('bad-directive.no-walker', [], undefined, maps[0].source);
    for (const { point, source } of exits) {
      const at = onStage(parser, point);
      if (at && !maps.some(({ grid }) => isFloor(grid, cellAt(grid, at))))
        parser.report('bad-directive.walled', [], undefined, source);
    }
  }
}
