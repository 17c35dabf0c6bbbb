/** A built-in background: `art/backgrounds/ID.svg`, 1000 × 700. */
export interface BackgroundEntry {
  id: string;
  label: string;
  description: string;
  /** The gallery's group. */
  kind: string;
  /** The nouns that it fits. No two backgrounds share one. */
  names: string[];
}

type Row = [id: string, label: string, description: string, names: string];

export const group = (kind: string, rows: Row[]): BackgroundEntry[] =>
  rows.map(([id, label, description, names]) => ({ id, label, description, kind, names: names.split(', ') }));
