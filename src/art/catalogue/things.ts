/** A built-in thing to hold: `art/things/ID.svg`, with a tight viewBox. */
export interface ThingEntry {
  id: string;
  label: string;
  description: string;
  /** The gallery's group. */
  kind: string;
  /** The nouns that it fits. No two things share one. */
  names: string[];
  /** Its longer side, in stage units: it fits a square of this size. */
  size: number;
}

type Row = [id: string, label: string, description: string, size: number, names: string];

const group = (kind: string, rows: Row[]): ThingEntry[] =>
  rows.map(([id, label, description, size, names]) => ({
    id,
    label,
    description,
    kind,
    size,
    names: names.split(', '),
  }));

export const THINGS: ThingEntry[] = [
  ...group('Objetos', [['cesta', 'Cesta', 'una cesta con comida', 80, 'cesta, canasta, cesto, canasto']]),
];
