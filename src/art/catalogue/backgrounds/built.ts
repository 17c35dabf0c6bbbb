import { group } from './entry.js';

export const BUILT = [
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
      'sala, salón, living, sala de estar, recibidor, chimenea, pasillo, apartamento, departamento, dentro de la casa',
    ],
    [
      'cocina',
      'Cocina',
      'una cocina con una olla al fuego',
      'cocina, comedor, despensa, horno, fogón, desayuno, restaurante',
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
];
