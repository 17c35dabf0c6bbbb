import { group } from './entry.js';

export const NATURAL = [
  ...group('Naturaleza', [
    [
      'bosque',
      'Bosque',
      'un claro del bosque',
      'bosque, arboleda, claro, árbol, pinar, robledal, floresta, espesura, matorral, naturaleza, nido, bosque encantado, bosque mágico',
    ],
    [
      'bosque-oscuro',
      'Bosque oscuro',
      'un bosque oscuro a la luz de la luna',
      'bosque oscuro, bosque de noche, bosque tenebroso, bosque embrujado, bosque prohibido, bosque negro, pantano, ciénaga',
    ],
    [
      'camino',
      'Camino',
      'un camino de tierra entre colinas',
      'camino, sendero, senda, vereda, atajo, cruce, encrucijada, carretera, ruta, trocha, viaje, paseo',
    ],
    [
      'prado',
      'Prado',
      'un prado con flores y un arcoíris',
      'prado, pradera, campo, campiña, valle, colina, loma, llanura, llano, pampa, pastizal, potrero, molino, primavera, pícnic, hormiguero, colmena',
    ],
    [
      'montana',
      'Montaña',
      'unas montañas de cumbres nevadas',
      'montaña, monte, cerro, sierra, cordillera, cima, cumbre, pico, ladera, páramo, altiplano, acantilado, barranco, Andes',
    ],
    [
      'noche',
      'Noche',
      'un campamento bajo la luna y las estrellas',
      'noche, anochecer, medianoche, campamento, acampada, fogata, hoguera, tienda de campaña, cielo estrellado',
    ],
    [
      'selva',
      'Selva',
      'una selva con lianas y un templo a lo lejos',
      'selva, jungla, Amazonas, Amazonia, manglar, trópico, templo, ruina',
    ],
    [
      'sabana',
      'Sabana',
      'la sabana al atardecer, con acacias y jirafas',
      'sabana, África, safari, estepa, zoológico, zoo',
    ],
    [
      'desierto',
      'Desierto',
      'un desierto con dunas, cactus y pirámides',
      'desierto, duna, oasis, pirámide, Egipto, arenal, oeste',
    ],
    [
      'nieve',
      'Nieve',
      'un paisaje nevado con un muñeco de nieve',
      'nieve, invierno, hielo, polo, iglú, glaciar, nevada, Antártida, Ártico, tundra, Navidad, montaña nevada, bosque nevado',
    ],
    [
      'cueva',
      'Cueva',
      'una cueva con cristales que brillan',
      'cueva, caverna, gruta, guarida, madriguera, mina, túnel, escondite, pasadizo, mazmorra, calabozo, ratonera, laberinto',
    ],
    ['volcan', 'Volcán', 'un volcán que echa humo y lava', 'volcán, cráter, lava, prehistoria'],
  ]),
  ...group('Agua', [
    [
      'rio',
      'Río',
      'la orilla de un río con un puente de piedra',
      'río, arroyo, riachuelo, quebrada, ribera, puente, cascada, catarata, manantial, orilla',
    ],
    [
      'lago',
      'Lago',
      'un lago con patos al atardecer',
      'lago, laguna, estanque, charca, charco, embalse, represa, humedal',
    ],
    [
      'playa',
      'Playa',
      'una playa con una palmera y una sombrilla',
      'playa, mar, costa, bahía, cala, arena, océano, verano, orilla del mar, puerto, muelle',
    ],
    ['isla', 'Isla', 'una isla con palmeras y un cofre del tesoro', 'isla, islote, cayo, archipiélago'],
    [
      'barco',
      'Barco',
      'la cubierta de un barco de vela',
      'barco, barca, bote, navío, velero, galeón, buque, carabela, cubierta, lancha, balsa, arca, altamar, alta mar',
    ],
    [
      'fondo-del-mar',
      'Fondo del mar',
      'el fondo del mar, con corales y peces',
      'fondo del mar, fondo marino, fondo del océano, bajo el mar, bajo el agua, arrecife, coral, acuario, pecera, submarino, profundidad',
    ],
  ]),
];
