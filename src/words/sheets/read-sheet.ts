import Papa from 'papaparse';
import { decodeText, type Input } from '../../guion/decode.js';
import { MAX_SHEET_BYTES, SheetError, type SheetName } from './sheet-error.js';

export interface Row {
  /** From 1, as the spreadsheet shows it. */
  number: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];

/** Papa's own guess wants rows of one length, which a title above them spoils. */
function commonestDelimiter(text: string): string {
  const count = (delimiter: string): number => text.split(delimiter).length;
  return DELIMITERS.reduce((best, delimiter) => (count(delimiter) > count(best) ? delimiter : best));
}

/** A CSV file's rows, less its empty lines, its comments and Excel's `sep=` line. */
export function readSheet(sheet: SheetName, input: Input): Row[] {
  const size = typeof input === 'string' ? input.length : input.byteLength;
  if (size > MAX_SHEET_BYTES) throw new SheetError(sheet, 'too-large');
  const text = decodeText(input).replace(/\r\n?/g, '\n');
  if (text.includes('\0') || /^\s*</.test(text)) throw new SheetError(sheet, 'not-csv');

  const { data, errors } = Papa.parse<string[]>(text, { delimiter: commonestDelimiter(text), newline: '\n' });
  if (errors[0]) throw new SheetError(sheet, 'quotes', (errors[0].row ?? 0) + 1);
  return data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => (cells.length > 1 || cells[0]) && !/^(#|sep=)/i.test(cells[0]!));
}

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);
