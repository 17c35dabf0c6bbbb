import { analyse } from '../../../src/workshop/story/analysis.js';

export const analysed = (text, paths = []) =>
  analyse(text, new Map(paths.map((path) => [path, new Uint8Array()])), 'es');

/** The guion after some edits, as the editor would leave it. */
export function edited({ rawLines }, edits) {
  const rows = [...rawLines.map((text) => [text]), []];
  for (const { line, text, isNew } of edits) {
    const row = rows[line - 1];
    if (isNew) row.splice(line > rawLines.length ? row.length : -1, 0, text);
    else row[row.length - 1] = text;
  }
  return rows.flat().join('\n');
}
