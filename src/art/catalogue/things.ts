/** A built-in thing to hold: `art/things/ID.svg`, with a tight viewBox. */
export interface ThingEntry {
  id: string;
  label: string;
  description: string;
  /** The gallery's group. */
  kind: string;
  /** The nouns that it fits. No two things share one. */
  names: string[];
  /** Its longer side, in stage units: it fits a square of this size. */
  size: number;
  /** Where a hand holds it, as fractions of that square. */
  grip: { x: number; y: number };
}

type Row = [
  id: string,
  label: string,
  description: string,
  size: number,
  names: string,
  grip?: [number, number],
];

const group = (kind: string, rows: Row[]): ThingEntry[] =>
  rows.map(([id, label, description, size, names, [x, y] = [0.5, 0.5]]) => ({
    id,
    label,
    description,
    kind,
    size,
    names: names.split(', '),
    grip: { x, y },
  }));

export const THINGS: ThingEntry[] = [
  ...group('Comida', [
    ['manzana', 'Manzana', 'una manzana roja', 46, 'manzana, fruta, fruto'],
    ['platano', 'Plátano', 'un plátano', 56, 'plátano, banana, banano, guineo, cambur'],
    ['uvas', 'Uvas', 'un racimo de uvas', 54, 'uvas, uva, racimo, mora'],
    ['zanahoria', 'Zanahoria', 'una zanahoria', 66, 'zanahoria, verdura, hortaliza'],
    ['pan', 'Pan', 'un pan', 62, 'pan, hogaza, bollo, bolillo, marraqueta, bocadillo'],
    ['queso', 'Queso', 'un trozo de queso', 54, 'queso'],
    ['miel', 'Miel', 'un tarro de miel', 56, 'miel, tarro, mermelada, vasija'],
    [
      'pastel',
      'Pastel',
      'un pastel con una vela',
      76,
      'pastel, tarta, torta, bizcocho, queque, ponqué, postre',
    ],
    [
      'helado',
      'Helado',
      'un helado de dos bolas',
      68,
      'helado, cucurucho, barquillo, cono, mantecado',
      [0.5, 0.8],
    ],
    ['galleta', 'Galleta', 'una galleta mordida', 42, 'galleta'],
    ['caramelo', 'Caramelo', 'un caramelo', 48, 'caramelo, dulce, golosina, bombón, chuche, confite'],
    ['huevo', 'Huevo', 'un huevo', 44, 'huevo'],
    ['taza', 'Taza', 'una taza de chocolate', 52, 'taza, chocolate, té, café, pocillo'],
    ['sopa', 'Sopa', 'un plato de sopa', 62, 'sopa, plato, tazón, cuenco, bol, caldo, guiso, avena'],
    ['leche', 'Leche', 'una botella de leche', 60, 'leche, botella, biberón'],
    ['hueso', 'Hueso', 'un hueso', 60, 'hueso'],
    ['pescado', 'Pescado', 'un pescado azul', 68, 'pescado, pez, sardina, trucha'],
  ]),
  ...group('Objetos', [
    [
      'cesta',
      'Cesta',
      'una cesta con comida',
      80,
      'cesta, canasta, cesto, canasto, merienda, comida',
      [0.5, 0.2],
    ],
    ['libro', 'Libro', 'un libro azul', 64, 'libro, cuaderno, libreta, diario, cuento, diccionario'],
    ['carta', 'Carta', 'una carta con un corazón', 56, 'carta, sobre, mensaje, nota, invitación, tarjeta'],
    ['lapiz', 'Lápiz', 'un lápiz', 54, 'lápiz, lapicero, bolígrafo, crayón, crayola'],
    [
      'mochila',
      'Mochila',
      'una mochila roja',
      76,
      'mochila, morral, bolso, cartera, maleta, equipaje',
      [0.5, 0.2],
    ],
    ['paraguas', 'Paraguas', 'un paraguas de colores', 130, 'paraguas, sombrilla, parasol', [0.5, 0.85]],
    ['saco', 'Saco', 'un saco atado', 80, 'saco, bolsa, costal, talega', [0.5, 0.25]],
    ['sombrero', 'Sombrero', 'un sombrero de paja', 76, 'sombrero, gorro, pamela'],
    ['reloj', 'Reloj', 'un reloj de bolsillo', 50, 'reloj, cronómetro, despertador'],
    ['lupa', 'Lupa', 'una lupa', 60, 'lupa, lente', [0.8, 0.8]],
    ['telefono', 'Teléfono', 'un teléfono', 48, 'teléfono, celular, móvil, tableta'],
  ]),
  ...group('Herramientas', [
    ['linterna', 'Linterna', 'una linterna encendida', 70, 'linterna, foco', [0.25, 0.5]],
    ['farol', 'Farol', 'un farol encendido', 70, 'farol, candil, quinqué, vela, luz', [0.5, 0.1]],
    ['escoba', 'Escoba', 'una escoba', 150, 'escoba, escobillón'],
    ['hacha', 'Hacha', 'un hacha', 96, 'hacha', [0.28, 0.78]],
    ['martillo', 'Martillo', 'un martillo', 72, 'martillo, mazo, herramienta', [0.28, 0.8]],
    ['pala', 'Pala', 'una pala', 120, 'pala', [0.6, 0.3]],
    ['cubo', 'Cubo', 'un cubo con agua', 68, 'cubo, balde, cubeta, tobo, agua', [0.5, 0.1]],
  ]),
  ...group('Magia y tesoros', [
    ['llave', 'Llave', 'una llave dorada', 58, 'llave', [0.25, 0.62]],
    ['espada', 'Espada', 'una espada', 116, 'espada, sable, daga, espadín', [0.34, 0.82]],
    ['escudo', 'Escudo', 'un escudo con una estrella', 86, 'escudo'],
    ['varita', 'Varita', 'una varita mágica', 80, 'varita, vara, cetro', [0.25, 0.8]],
    ['corona', 'Corona', 'una corona de oro', 66, 'corona, diadema, tiara'],
    ['cofre', 'Cofre', 'un cofre del tesoro', 80, 'cofre, tesoro, baúl, arcón, joyero'],
    ['moneda', 'Moneda', 'una moneda de oro', 38, 'moneda, dinero, oro, doblón, medalla'],
    ['diamante', 'Diamante', 'un diamante', 44, 'diamante, gema, joya, cristal, zafiro, piedra preciosa'],
    ['anillo', 'Anillo', 'un anillo con una piedra rosa', 38, 'anillo, sortija, alianza'],
    [
      'pocion',
      'Poción',
      'un frasco de poción morada',
      58,
      'poción, pócima, frasco, elixir, brebaje, veneno, medicina, jarabe, remedio',
    ],
    ['espejo', 'Espejo', 'un espejo de mano', 72, 'espejo', [0.5, 0.85]],
    ['zapato', 'Zapato', 'un zapato de cristal', 54, 'zapato, zapatilla, tacón'],
    ['bota', 'Bota', 'una bota con hebilla', 60, 'bota, botín'],
    ['mapa', 'Mapa', 'un mapa del tesoro', 72, 'mapa, plano, pergamino'],
    ['lampara', 'Lámpara', 'una lámpara maravillosa', 72, 'lámpara, tetera'],
    ['estrella', 'Estrella', 'una estrella dorada', 54, 'estrella, lucero'],
  ]),
  ...group('Juegos y música', [
    ['pelota', 'Pelota', 'una pelota de colores', 58, 'pelota, balón, bola'],
    ['globo', 'Globo', 'un globo rojo', 140, 'globo', [0.5, 0.95]],
    ['regalo', 'Regalo', 'un regalo con un lazo', 66, 'regalo, obsequio, paquete, caja, sorpresa'],
    [
      'cometa',
      'Cometa',
      'una cometa de colores',
      130,
      'cometa, papalote, barrilete, volantín, chiringa, piscucha',
      [0.3, 0.95],
    ],
    ['peluche', 'Peluche', 'un osito de peluche', 70, 'peluche, osito, oso de peluche, juguete, muñeco'],
    ['pincel', 'Pincel', 'un pincel con pintura azul', 64, 'pincel, brocha'],
    ['guitarra', 'Guitarra', 'una guitarra', 116, 'guitarra, charango, cuatro, ukelele, instrumento'],
    ['flauta', 'Flauta', 'una flauta', 72, 'flauta, quena, flautín'],
    ['tambor', 'Tambor', 'un tambor', 74, 'tambor, bombo, tamboril'],
  ]),
  ...group('Naturaleza', [
    ['flor', 'Flor', 'una flor rosa', 68, 'flor, margarita, rosa, clavel', [0.48, 0.8]],
    ['ramo', 'Ramo', 'un ramo de flores', 76, 'ramo, ramillete, ramo de flores', [0.5, 0.8]],
    [
      'semilla',
      'Semilla',
      'una semilla que brota',
      44,
      'semilla, habichuela, frijol, poroto, judía, haba, brote, planta',
    ],
    ['pluma', 'Pluma', 'una pluma azul', 62, 'pluma', [0.15, 0.85]],
    ['piedra', 'Piedra', 'una piedra', 46, 'piedra, roca, guijarro'],
    ['lena', 'Leña', 'un atado de leña', 76, 'leña, madera, tronco, leño, palo'],
  ]),
];
