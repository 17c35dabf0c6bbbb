/** A built-in background: `art/backgrounds/ID.svg`, 1000 × 700. */
export interface BackgroundEntry {
  id: string;
  label: string;
  description: string;
  /** The gallery's group. */
  kind: string;
  /** The nouns that it fits. No two backgrounds share one. */
  names: string[];
  /** No rain, snow, mist or leaves get in. */
  isSheltered: boolean;
}

type Row = [id: string, label: string, description: string, names: string];

const SHELTERED =
  `aula biblioteca cabana-por-dentro circo cocina cueva desvan dormitorio fiesta fondo-del-mar hospital
laboratorio nave sala salon-del-trono tienda`.split(/\s/);

export const group = (kind: string, rows: Row[]): BackgroundEntry[] =>
  rows.map(([id, label, description, names]) => ({
    id,
    label,
    description,
    kind,
    names: names.split(', '),
    isSheltered: SHELTERED.includes(id),
  }));
