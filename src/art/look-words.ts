import { nameKey } from '../model/names.js';
import { COLOURS, HAIR_COLOURS, SKIN_COLOURS, type LookPart } from './look-choices.js';

/** A word without accents, gender or number: `marrones` and `marrón` are both `marron`. */
export const stemOf = (word: string): string =>
  nameKey(word)
    .replaceAll('ñ', 'n')
    .replace(/(.{3}s)es$/, '$1')
    .replace(/s$/, '')
    .replace(/[aeo]$/, '');

/** Each key of `table` may list several words. */
function byStem<Value>(table: Record<string, Value>): Map<string, Value> {
  const entries = Object.entries(table);
  return new Map(entries.flatMap(([words, value]) => words.split(' ').map((word) => [stemOf(word), value])));
}

export const FILLER_WORDS = byStem({
  'con de del el la los las un una dos y e en muy color tiene lleva caballo': true,
});

export const PART_WORDS = byStem<LookPart>({
  'piel tez cara': 'skin',
  'pelo cabello cabellera peinado barba bigote': 'hair',
  'ropa vestido camiseta camisa traje capa abrigo chaqueta suéter jersey remera polera playera falda pantalón uniforme túnica caperuza':
    'clothes',
  'pelaje plumas plumaje escamas lana cuerpo': 'fur',
});

export const COLOUR_WORDS = byStem({
  ...COLOURS,
  'colorado granate': COLOURS.rojo,
  anaranjado: COLOURS.naranja,
  'violeta lila púrpura malva': COLOURS.morado,
  'rosado fucsia': COLOURS.rosa,
  'café pardo castaño carmelita chocolate canela': COLOURS.marrón,
  oro: COLOURS.dorado,
  blanquito: COLOURS.blanco,
  negrito: COLOURS.negro,
  rojito: COLOURS.rojo,
  rosita: COLOURS.rosa,
  'beige beis': COLOURS.crema,
  'plateado plata plomo grises': COLOURS.gris,
});

export const SKIN_WORDS = byStem({
  ...SKIN_COLOURS,
  'blanca pálida': SKIN_COLOURS.clara,
  'canela bronceada media': SKIN_COLOURS.trigueña,
  'marrón café morocha': SKIN_COLOURS.morena,
});

export const HAIR_WORDS = byStem({
  ...HAIR_COLOURS,
  'moreno oscuro morocho': HAIR_COLOURS.negro,
  'marrón café': HAIR_COLOURS.castaño,
  'amarillo dorado güero claro': HAIR_COLOURS.rubio,
  'pelirrojo colorín colorado naranja': HAIR_COLOURS.rojo,
  'canoso canas': HAIR_COLOURS.gris,
});

/** Words that name their part by themselves: `rubia`, `morena`. */
export const IMPLIED_PARTS = byStem<LookPart>({
  'rubio güero pelirrojo colorín castaño canoso canas': 'hair',
  'moreno morocho trigueño pálido bronceado': 'skin',
});

export const HAIRSTYLE_WORDS = byStem({
  'corto cortito': 'corto',
  'rapado pelón': 'rapado',
  'rizado rizos rulos crespo chino enrulado ondulado': 'rizado',
  afro: 'afro',
  'largo suelto liso lacio': 'largo',
  'melena melenita flequillo': 'melena',
  'trenzas trencitas': 'trenzas',
  'coleta colita cola': 'coleta',
  'moño chongo rodete': 'mono',
});

/** What `claro` and `oscuro` mix into the colour before them. */
export const TINTS = byStem({ 'claro clarito pastel': '#ffffff', 'oscuro marino': '#2b2140' });
