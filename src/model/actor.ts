export interface Actor {
  name: string;
  line: number;
  image?: string;
  height?: number;
  /** From `@aspecto Manchas, perro, pelo rojo`: the built-in's name and its options, as written. */
  look?: { name: string; options: string[] };
  /** `mira izquierda`: its own picture faces left. */
  drawnFacingLeft?: boolean;
  /** `con ánimos`: its own SVG shows a mood by a fragment, as the built-in ones do. */
  hasMoods?: boolean;
  /** `@personalizar`: the reader picks its look and its name. */
  personalised?: boolean;
  /** It has an `@actor` or does an action, so it is surely a character and not a label. */
  acts?: boolean;
}
