import { BOY, GIRL, MAN, OLD_MAN, OLD_WOMAN, WOMAN, ofKind } from './entry.js';

const GIRLS =
  'niña, chica, nena, muchacha, hija, hermana, amiga, prima, nieta, sobrina, alumna, compañera, chiquilla, chavala, chamaca, piba, gurisa, cría';
const BOYS =
  'niño, chico, nene, muchacho, hijo, hermano, amigo, primo, nieto, sobrino, alumno, compañero, chiquillo, chaval, chamaco, chavo, pibe, gurí, crío';

export const FAMILY = ofKind('Familia', [
  [
    'nina-trenzas',
    'Niña con trenzas',
    'una niña con un vestido de flor',
    250,
    `${GIRLS}, Gretel, Dorothy`,
    GIRL,
  ],
  ['nina-afro', 'Niña con peto', 'una niña con peto y una flor en el pelo', 250, GIRLS, GIRL],
  ['nina-gafas', 'Niña con gafas', 'una niña con gafas y un libro', 250, `${GIRLS}, lectora, Matilda`, GIRL],
  [
    'nina-deportista',
    'Niña deportista',
    'una niña con un balón',
    250,
    `${GIRLS}, futbolista, deportista, jugadora, atleta`,
    GIRL,
  ],
  [
    'nina-melena',
    'Niña con lazo',
    'una niña con lazo y vestido de lunares',
    250,
    `${GIRLS}, muñeca, Pulgarcita`,
    GIRL,
  ],
  ['nina-silla', 'Niña en silla de ruedas', 'una niña en silla de ruedas', 245, GIRLS, GIRL],
  [
    'nino-rayas',
    'Niño con camiseta de rayas',
    'un niño con camiseta de rayas',
    250,
    `${BOYS}, Hansel, jugador`,
    BOY,
  ],
  ['nino-rizos', 'Niño con sudadera', 'un niño con sudadera', 250, BOYS, BOY],
  ['nino-gafas', 'Niño con gafas', 'un niño con gafas y chaleco', 250, `${BOYS}, lector`, BOY],
  [
    'nino-mochila',
    'Niño con mochila',
    'un niño con mochila',
    250,
    `${BOYS}, estudiante, escolar, Pulgarcito, Garbancito`,
    BOY,
  ],
  ['nino-bufanda', 'Niño con bufanda', 'un niño con abrigo y bufanda', 250, BOYS, BOY],
  [
    'bebe',
    'Bebé',
    'un bebé con sonajero',
    140,
    'bebé, beba, guagua, bebito, bebita, criatura',
    { age: 'child' },
  ],
  [
    'mama',
    'Mamá',
    'una mujer con falda de lunares',
    320,
    'mamá, madre, mami, mujer, señora, señorita, tía, vecina, esposa, madrina, dama, doña',
    WOMAN,
  ],
  [
    'papa',
    'Papá',
    'un hombre con barba y camisa de cuadros',
    330,
    'papá, padre, papi, hombre, señor, tío, vecino, esposo, marido, padrino, padrastro, don',
    MAN,
  ],
  [
    'abuela',
    'Abuela',
    'una abuela con gafas, chal y bastón',
    290,
    'abuela, abuelita, abu, yaya, nona, nana, anciana, vieja, viejecita, bisabuela',
    OLD_WOMAN,
  ],
  [
    'abuelo',
    'Abuelo',
    'un abuelo con gorra, bigote y bastón',
    300,
    'abuelo, abuelito, yayo, nono, tata, anciano, viejo, viejecito, bisabuelo, Gepeto, Geppetto',
    OLD_MAN,
  ],
]);
