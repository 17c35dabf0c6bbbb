import { group } from './entry.js';

export const IMAGINED = [
  ...group('Fantasía', [
    [
      'castillo',
      'Castillo',
      'un castillo con torres y banderas',
      'castillo, palacio, reino, fortaleza, alcázar, muralla',
    ],
    [
      'salon-del-trono',
      'Salón del trono',
      'el salón del trono de un palacio',
      'salón del trono, trono, sala del trono, corte, baile, salón de baile, salón real, salón del palacio, salón del castillo, dentro del castillo',
    ],
    ['torre', 'Torre', 'una torre solitaria al atardecer', 'torre, torreón, atalaya'],
    [
      'casa-embrujada',
      'Casa embrujada',
      'una casa embrujada bajo la luna llena',
      'casa embrujada, casa encantada, casa abandonada, casa del terror, casa de la bruja, castillo embrujado, mansión, caserón, cementerio, Halloween',
    ],
    [
      'casa-de-dulces',
      'Casa de dulces',
      'una casa hecha de galleta y caramelos',
      'casa de dulces, casa de chocolate, casita de chocolate, casa de caramelo, casa de jengibre, país de los dulces, golosina',
    ],
  ]),
  ...group('Cielo y espacio', [
    [
      'cielo',
      'Cielo',
      'un suelo de nubes con un arcoíris',
      'cielo, nube, arcoíris, arco iris, aire, vuelo, sueño, castillo del gigante',
    ],
    [
      'espacio',
      'Espacio',
      'un planeta morado entre las estrellas',
      'espacio, planeta, universo, galaxia, cosmos, Júpiter, Saturno, asteroide, estrella, sistema solar',
    ],
    ['marte', 'Marte', 'el suelo rojo de Marte, con un cohete', 'Marte, planeta rojo, Venus, Mercurio'],
    ['luna', 'Luna', 'la Luna, con un cohete y la Tierra a lo lejos', 'luna, base lunar, superficie lunar'],
    [
      'nave',
      'Nave espacial',
      'una nave espacial por dentro',
      'nave espacial, nave, cohete, astronave, ovni, platillo volador, estación espacial, cabina',
    ],
  ]),
];
