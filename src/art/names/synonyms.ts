// Words that the catalogues lack, as `words: noun`: regional and family words, short forms and near kin.

export const CHARACTER_SYNONYMS = [
  'ma, amá, mamacita: mamá',
  'pa, apá, taita: papá',
  'abue, lela, mamama: abuela',
  'lelo: abuelo',
  'wawa: bebé',
  'Ricitos: niña',
  'Mowgli: niño',
  'docente, educadora: maestra',
  'educador: maestro',
  'doc, dr: doctor',
  'dra: doctora',
  'investigador, astrónomo: científico',
  'marino, navegante, almirante: marinero',
  'gaucho: granjero',
  'capitana: exploradora',
  'caballito de mar, hipocampo: pez',
  'Toby, Bobby, Rex: perro',
  'guardaparques, arqueólogo: explorador',
  'zarina: reina',
  'alux: duende',
  'cucuy, zombi, zombie, momia: monstruo',
  'Llorona, esqueleto, calavera: fantasma',
  'ovni: extraterrestre',
  'robotina, robotín: robot',
  'cuino, cuche: cerdo',
  'caniche: perro',
  'misifú: gato',
  'pericote: ratón',
  'Rin Rin: rana',
  'potranca: caballo',
  'chompipe: pavo',
  'licántropo: lobo',
  'aligátor: cocodrilo',
  'Dumbo: elefante',
  'Nemo: pez',
];

export const BACKGROUND_SYNONYMS = ['ola: mar', 'órbita: espacio'];

export const THING_SYNONYMS = [
  'papagayo: cometa',
  'girasol, tulipán: flor',
  'arca: cofre',
  'rubí, esmeralda: gema',
];
