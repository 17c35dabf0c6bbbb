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

const group = (kind: string, rows: Row[]): BackgroundEntry[] =>
  rows.map(([id, label, description, names]) => ({ id, label, description, kind, names: names.split(', ') }));

export const BACKGROUNDS: BackgroundEntry[] = [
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
  ...group('Casas', [
    [
      'casa',
      'Casa',
      'una casa de tejado rojo, vista desde fuera',
      'casa, hogar, chalé, vivienda, fachada, puerta, porche',
    ],
    [
      'cabana',
      'Cabaña',
      'una cabaña de troncos en el bosque',
      'cabaña, choza, refugio, bohío, jacal, casa del bosque, casa de madera, casa de paja, casa del árbol',
    ],
    [
      'cabana-por-dentro',
      'Cabaña por dentro',
      'una cabaña por dentro, con una cama y una chimenea',
      'cabaña por dentro, casa de la abuela, casa de la abuelita, cuarto de la abuela, casa de los osos, casa de los enanitos, dentro de la cabaña, posada, taberna',
    ],
    [
      'sala',
      'Sala',
      'una sala con una chimenea y un sillón',
      'sala, salón, living, sala de estar, comedor, recibidor, chimenea, pasillo, apartamento, departamento, dentro de la casa',
    ],
    [
      'cocina',
      'Cocina',
      'una cocina con una olla al fuego',
      'cocina, despensa, horno, fogón, desayuno, restaurante',
    ],
    [
      'dormitorio',
      'Dormitorio',
      'un dormitorio de noche, con una cama y juguetes',
      'dormitorio, habitación, cuarto, recámara, pieza, alcoba, cama',
    ],
    [
      'desvan',
      'Desván',
      'un desván con un baúl y trastos viejos',
      'desván, ático, buhardilla, altillo, trastero, sótano, bodega, taller, carpintería, cobertizo, garaje',
    ],
    [
      'jardin',
      'Jardín',
      'un jardín con girasoles y un arco de rosas',
      'jardín, huerto, huerta, vivero, invernadero, rosal, patio de la casa',
    ],
    [
      'granja',
      'Granja',
      'una granja con un granero rojo',
      'granja, establo, corral, granero, gallinero, rancho, finca, hacienda, estancia, chacra, cortijo, pajar, chiquero, milpa, trigal',
    ],
  ]),
  ...group('Escuela', [
    [
      'aula',
      'Aula',
      'un aula con una pizarra y pupitres',
      'aula, clase, salón de clases, salón de clase, sala de clases, guardería, kínder, jardín de infantes',
    ],
    [
      'patio',
      'Patio de la escuela',
      'el patio de una escuela',
      'patio, patio de la escuela, escuela, colegio, cole, recreo, instituto, liceo',
    ],
    [
      'biblioteca',
      'Biblioteca',
      'una biblioteca llena de libros',
      'biblioteca, librería, estudio, despacho, oficina, archivo, museo',
    ],
    [
      'cancha',
      'Cancha',
      'una cancha de fútbol con público',
      'cancha, estadio, fútbol, partido, campo de fútbol, polideportivo, gimnasio, portería',
    ],
    [
      'laboratorio',
      'Laboratorio',
      'un laboratorio con frascos y una máquina',
      'laboratorio, fábrica, máquina del tiempo, experimento',
    ],
  ]),
  ...group('Pueblo y ciudad', [
    [
      'ciudad',
      'Ciudad',
      'una calle con edificios de colores',
      'ciudad, calle, avenida, barrio, vecindario, acera, banqueta, esquina, edificio, callejón, capital',
    ],
    [
      'pueblo',
      'Pueblo',
      'la plaza de un pueblo, con una fuente',
      'pueblo, plaza, aldea, villa, poblado, zócalo, fuente, iglesia, ayuntamiento',
    ],
    [
      'mercado',
      'Mercado',
      'un mercado con puestos de fruta',
      'mercado, feria, tianguis, mercadillo, bazar, puesto, frutería, verdulería',
    ],
    [
      'tienda',
      'Tienda',
      'una tienda con panes y pasteles',
      'tienda, panadería, pastelería, dulcería, supermercado, almacén, quiosco, kiosco, cafetería, heladería, comercio, pulpería',
    ],
    [
      'parque',
      'Parque',
      'un parque con columpios y un tobogán',
      'parque, columpio, tobogán, resbaladilla, alameda',
    ],
    [
      'estacion',
      'Estación',
      'una estación con un tren de vapor',
      'estación, andén, tren, ferrocarril, vagón, terminal',
    ],
    [
      'hospital',
      'Hospital',
      'una habitación de hospital',
      'hospital, clínica, consultorio, consulta, enfermería, ambulatorio, farmacia, veterinaria, centro de salud',
    ],
    [
      'fiesta',
      'Fiesta',
      'una fiesta con globos, pastel y piñata',
      'fiesta, cumpleaños, cumple, celebración, piñata, festejo, banquete, carnaval',
    ],
    [
      'circo',
      'Circo',
      'la pista de un circo',
      'circo, carpa, teatro, escenario, espectáculo, función, concierto',
    ],
  ]),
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
      'espacio, planeta, universo, galaxia, cosmos, Marte, Júpiter, Saturno, asteroide, estrella, sistema solar',
    ],
    ['luna', 'Luna', 'la Luna, con un cohete y la Tierra a lo lejos', 'luna, base lunar, superficie lunar'],
    [
      'nave',
      'Nave espacial',
      'una nave espacial por dentro',
      'nave espacial, nave, cohete, astronave, ovni, platillo volador, estación espacial, cabina',
    ],
  ]),
];
