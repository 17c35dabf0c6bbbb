export type LookPart = 'skin' | 'hair' | 'hairstyle' | 'clothes' | 'fur';

export interface LookChoice {
  /** As `@aspecto` takes it: `pelo rojo`. */
  option: string;
  /** For a picker's button: `rojo`. */
  label: string;
  /** A `#rrggbb` colour, or a hairstyle's id. */
  value: string;
}

/** Black is a dark grey, so that outlines and eyes still show on it. */
export const COLOURS: Record<string, string> = {
  rojo: '#ea5547',
  naranja: '#ff9445',
  amarillo: '#ffd23f',
  verde: '#5cbb63',
  turquesa: '#2fb0a8',
  celeste: '#8fd3f4',
  azul: '#4a8fdc',
  morado: '#9a66cc',
  rosa: '#ff9dc0',
  marrón: '#a66a44',
  dorado: '#edb54a',
  crema: '#f7e3bd',
  blanco: '#faf7f5',
  gris: '#a0a6ba',
  negro: '#5f5872',
};

export const SKIN_COLOURS: Record<string, string> = {
  clara: '#fcd9bd',
  rosada: '#f0b88c',
  trigueña: '#dba06c',
  morena: '#bd7c4f',
  oscura: '#935a3c',
  negra: '#7a4a35',
};

export const HAIR_COLOURS: Record<string, string> = {
  negro: '#40303f',
  castaño: '#70412f',
  rubio: '#f5c451',
  rojo: '#dd6a30',
  gris: '#b4b4c4',
  blanco: '#ece9f2',
  azul: '#4a8fdc',
  rosa: '#ff8fb8',
};

/** The ids of the hairstyles in a character's file, by how they are asked for. */
export const HAIRSTYLES: Record<string, string> = {
  'pelo corto': 'corto',
  'pelo rapado': 'rapado',
  'pelo rizado': 'rizado',
  'pelo afro': 'afro',
  'pelo largo': 'largo',
  melena: 'melena',
  trenzas: 'trenzas',
  coletas: 'coletas',
  coleta: 'coleta',
  moño: 'mono',
};

const choices = (prefix: string, values: Record<string, string>): LookChoice[] =>
  Object.entries(values).map(([label, value]) => ({ option: prefix + label, label, value }));

/** What a picker offers. A character takes the parts in its catalogue entry's `looks`. */
export const LOOK_CHOICES: Record<LookPart, LookChoice[]> = {
  skin: choices('piel ', SKIN_COLOURS),
  hair: choices('pelo ', HAIR_COLOURS),
  hairstyle: choices('', HAIRSTYLES),
  clothes: choices('ropa ', COLOURS),
  fur: choices('color ', COLOURS),
};
