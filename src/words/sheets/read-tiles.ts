import type { Input } from '../../guion/decode.js';
import { BLANK, inCapitals, spell, type TileKind } from '../rules/model.js';
import { filledCells, readSheet, type Row } from './read-sheet.js';
import { SheetError } from './sheet-error.js';

const COLUMNS = ['LETRA', 'PUNTOS', 'CANTIDAD'];

/** Enough for four racks. */
const MIN_TILES = 28;
const MAX_TILES = 500;

const columnsOf = ({ cells }: Row): number[] => COLUMNS.map((name) => cells.map(spell).indexOf(name));

/** A spreadsheet may show 2 as `2,00`. */
function readNumber(cell: string, row: number): number {
  if (!/^\d{1,2}([.,]0{1,2})?$/.test(cell)) throw new SheetError('tiles', 'number', row, cell);
  return parseInt(cell);
}

export function readTiles(input: Input): TileKind[] {
  const rows = readSheet('tiles', input).filter((row) => filledCells(row).length);
  const header = rows.findIndex((row) => !columnsOf(row).includes(-1));
  if (header < 0) throw new SheetError('tiles', 'header');
  const columns = columnsOf(rows[header]!);

  const tiles: TileKind[] = [];
  for (const { number, cells } of rows.slice(header + 1)) {
    const [written = '', points = '', count = ''] = columns.map((column) => cells[column]);
    const letter = inCapitals(written);
    if (letter === 'TOTAL') continue;
    if (letter !== BLANK && !/^\p{L}[\p{L}·]{0,2}$/u.test(letter))
      throw new SheetError('tiles', 'letter', number, written);
    if (tiles.some((kind) => kind.letter === letter))
      throw new SheetError('tiles', 'repeated', number, written);
    tiles.push({ letter, points: readNumber(points, number), count: readNumber(count, number) });
    if (tiles.length > MAX_TILES) break;
  }

  const total = tiles.reduce((sum, { count }) => sum + count, 0);
  if (total < MIN_TILES || total > MAX_TILES || tiles.length > MAX_TILES)
    throw new SheetError('tiles', 'tile-count', undefined, String(total));
  return tiles;
}
