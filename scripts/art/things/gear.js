import {
  INK,
  WHITE,
  circle,
  dashed,
  line,
  mirrored,
  oval,
  path,
  rect,
  turned,
  unlined,
} from '../backgrounds/draw.js';
import { BLUE, CREAM, GOLD, GREEN, RED, STEEL, WOOD, rod, shadow, shine, starShape, thing } from './thing.js';

const DARK = '#544c68';
const GLASS = '#a9e0f7';

export const bandera = thing(
  [16, 0, 72, 100],
  path('M24 12Q40 4 54 12T85 12L73 32L85 48Q68 56 54 48T24 48Z', '#9459c2'),
  unlined(path(starShape(47, 29, 13), GOLD)),
  rod('M23 10V95', WOOD, 3),
  circle(23, 7, 5, GOLD),
);

export const trofeo = thing(
  [4, 3, 92, 95],
  mirrored(50, rod('M26 16H9Q8 42 32 46', GOLD, 4)),
  path('M44 58V72L34 82H66L56 72V58Z', GOLD),
  path('M23 5H77Q80 60 50 62Q20 60 23 5', GOLD),
  unlined(path(starShape(52, 31, 14), CREAM)),
  rect(27, 81, 46, 15, WOOD, 3),
  shine('M31 14q0 18 4 28'),
);

export const medalla = thing(
  [20, 1, 60, 98],
  path('M78 3H58L40 48H58Z', BLUE),
  path('M22 3H42L60 48H42Z', RED),
  circle(50, 69, 28, GOLD),
  unlined(path(starShape(50, 70, 18), CREAM)),
);

export const ladrillo = thing(
  [0, 22, 100, 58],
  path('M3 42L22 25H97V58L78 77H3Z', '#d9694a'),
  shadow('M78 42L97 25V58L78 77Z'),
  line('M3 42H78V77M78 42L97 25', INK, 3),
  line('M26 34h6M46 34h6M66 34h6', '#8f3f30', 5),
  shine('M11 51H36', 3),
);

const COILS = 'M50 12C0 12 0 78 46 78S100 12 50 12C16 16 18 64 48 64S84 18 50 12Q66 60 80 93';

export const cuerda = thing(
  [6, 2, 84, 97],
  rod(COILS, '#e3b878', 6),
  dashed(COILS, '#a87838', 3, '1 8'),
  rect(42, 4, 16, 18, RED, 4),
);

export const canaDePescar = thing(
  [4, 2, 83, 96],
  line('M76 6V60q0 12 7 10q4-2 3-7', INK, 1.6),
  rod('M8 94Q26 26 76 6', WOOD, 2),
  circle(20, 76, 6, STEEL),
  circle(76, 46, 6, RED),
);

export const arco = thing(
  [10, 0, 88, 100],
  line('M30 6V94', INK, 1.6),
  rod('M30 6Q92 50 30 94', WOOD, 4),
  rod('M24 50H84', CREAM, 1),
  path('M82 43L95 50L82 57Z', STEEL),
  path('M13 43H24L30 50L24 57H13L18 50Z', RED),
);

export const baston = thing(
  [28, 0, 43, 100],
  rod('M34 95V22C34 0 65 0 65 24', WOOD, 4),
  line('M34 88V95', DARK, 5),
);

export const telescopio = thing(
  [3, 15, 94, 62],
  turned(
    -24,
    50,
    50,
    rect(3, 43, 26, 14, GOLD, 3),
    rect(24, 39, 32, 22, STEEL, 3),
    rect(50, 35, 38, 30, BLUE, 3),
    rect(82, 32, 10, 36, GOLD, 3),
    shine('M57 42H76', 3),
  ),
);

export const brujula = thing(
  [9, 2, 82, 97],
  rod('M43 18a8 8 0 1 1 14 0', GOLD, 2),
  circle(50, 58, 39, GOLD),
  circle(50, 58, 30, CREAM),
  turned(30, 50, 58, path('M42 58L50 34L58 58Z', RED), path('M42 58L50 82L58 58Z', BLUE)),
);

export const camara = thing(
  [0, 12, 100, 74],
  rect(14, 19, 14, 12, RED, 3),
  path('M36 30L42 15H64L70 30Z', STEEL),
  rect(3, 28, 94, 55, BLUE, 10),
  circle(53, 55, 21, STEEL),
  circle(53, 55, 13, DARK),
  unlined(circle(48, 50, 4, WHITE), circle(85, 40, 5, GOLD)),
);

export const microfono = thing(
  [27, 1, 46, 97],
  path('M38 42L44 96H56L62 42Z', DARK),
  circle(50, 24, 21, STEEL),
  line('M34 17H66M32 28H68M43 7V40M57 7V40', '#969db3', 2),
  rect(35, 40, 30, 9, RED, 3),
);

export const maleta = thing(
  [1, 10, 98, 81],
  rod('M36 30V15H64V30', WOOD, 4),
  rect(3, 28, 94, 61, '#2fb0a8', 9),
  mirrored(50, rect(18, 28, 10, 61, WOOD)),
  unlined(path(starShape(50, 59, 14), GOLD)),
);

export const regadera = thing(
  [0, 18, 99, 67],
  rod('M24 36C0 30 0 72 22 70', GREEN, 4),
  rod('M62 70L86 36', GREEN, 6),
  turned(38, 87, 31, oval(87, 31, 12, 5, GOLD)),
  path('M24 26H62L67 83H19Z', GREEN),
  oval(43, 26, 19, 6, GLASS),
  shine('M30 42L28 72'),
);

export const cuchara = thing(
  [31, 1, 38, 97],
  rod('M50 40V92', WOOD, 6),
  oval(50, 26, 17, 23, WOOD),
  shadow('M50 10C66 12 66 40 50 42Q58 26 50 10'),
);

export const vela = thing(
  [20, 0, 60, 100],
  path('M50 3Q70 30 50 34Q30 30 50 3', '#ff9a2e'),
  unlined(oval(50, 26, 3, 5, '#fff0a8')),
  rect(39, 39, 22, 48, CREAM, 3),
  line('M50 33V39M46 40V54', INK, 2),
  path('M23 84H77Q72 97 50 97T23 84', GOLD),
);

export const antorcha = thing(
  [30, 0, 42, 100],
  path('M42 50L46 97H54L58 50Z', WOOD),
  path('M40 44Q24 28 39 12L43 20Q46 8 54 3Q54 16 64 20Q74 34 60 44Z', '#ff9a2e'),
  unlined(path('M50 22Q64 40 50 44Q38 40 50 22', '#fff0a8')),
  rect(36, 43, 28, 11, STEEL, 3),
);

export const cohete = thing(
  [16, 0, 68, 100],
  path('M41 76Q42 90 50 97Q58 90 59 76Z', '#ff9a2e'),
  mirrored(50, path('M36 50Q16 62 20 84L38 74Z', RED)),
  path('M37 76Q22 32 50 3Q78 32 63 76Z', CREAM),
  path('M37 22Q42 11 50 3Q58 11 63 22Z', RED),
  circle(50, 42, 9, GLASS),
);

export const coche = thing(
  [0, 18, 100, 62],
  path('M3 66V50Q4 44 16 42L26 21H62L76 42Q97 44 97 56V66Z', RED),
  path('M25 42L31 28H43V42ZM50 28H59L68 42H50Z', GLASS),
  unlined(circle(90, 53, 4, GOLD)),
  [25, 75].map((x) => [circle(x, 66, 11, DARK), unlined(circle(x, 66, 4, STEEL))]),
);

export const corazon = thing(
  [7, 8, 86, 86],
  path('M50 24C70-12 132 26 50 92C-32 26 30-12 50 24', RED),
  shine('M22 36q0-12 10-13'),
);

export const diente = thing(
  [9, 5, 82, 91],
  path(
    'M50 14C96-10 94 36 80 56Q78 94 66 94C56 94 60 64 50 64S44 94 34 94Q22 94 20 56C6 36 4-10 50 14',
    WHITE,
  ),
  line('M50 14q6 5 14 5', '#969db3', 3),
  shadow('M82 22Q86 42 74 56L70 88Q78 80 80 56Q90 38 82 22'),
);

export const concha = thing(
  [1, 7, 98, 85],
  path('M36 74L28 90H72L64 74Z', '#ff9db5'),
  path('M44 82L6 52Q-2 34 14 30Q16 12 34 16Q50 2 66 16Q84 12 86 30Q102 34 94 52L56 82Z', '#ffc4cf'),
  line('M44 72L16 32M48 70L35 18M52 70L65 18M56 72L84 32', '#e0708f', 2.5),
);
