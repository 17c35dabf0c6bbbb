import type { Messages } from '../../../model/diagnostic.js';

/** About a file as a whole, and the limits. */
export const FILE_MESSAGES: Messages = {
  'no-scenes': {
    es: 'El guion no tiene ninguna escena. Empieza con una línea como [playa, playa.png].',
    en: 'The guion has no scene. Start with a line like [playa, playa.png].',
  },
  'not-a-guion.html': {
    es: 'Esto es una página web (HTML), no un guion. Revisa la dirección: puede que el servidor haya respondido con una página de error o de acceso.',
    en: 'This is a web page (HTML), not a guion. Check the address: the server may have answered with an error or sign-in page.',
  },
  'not-a-guion.rtf': {
    es: 'Esto es un documento RTF, no un guion. Guárdalo como texto sin formato (.txt).',
    en: 'This is an RTF document, not a guion. Save it as plain text (.txt).',
  },
  'not-a-guion.word': {
    es: 'Esto es un documento de Word o un archivo comprimido, no un guion. Guárdalo como texto sin formato (.txt).',
    en: 'This is a Word document or an archive, not a guion. Save it as plain text (.txt).',
  },
  'not-a-guion.binary': {
    es: 'Este archivo no es de texto. Guarda el guion como texto sin formato (.txt), en UTF-8.',
    en: 'This file is not text. Save the guion as plain text (.txt), in UTF-8.',
  },
  'limit.size': {
    es: 'El guion pasa de 10 MB. Divídelo en varios cuentos.',
    en: 'The guion is over 10 MB. Split it into several stories.',
  },
  'limit.line': {
    es: 'Esta línea pasa de 10 000 caracteres. Divídela en varias.',
    en: 'This line is over 10,000 characters. Split it into several.',
  },
  'limit.depth': {
    es: 'Aquí hay más de 32 bloques, paréntesis o acciones, unos dentro de otros. Simplifícalo.',
    en: 'More than 32 blocks, brackets or actions are nested here. Simplify it.',
  },
  'limit.actors': {
    es: 'El cuento pasa de 200 actores. Si estas líneas con dos puntos son narración, empiézalas con \\.',
    en: 'The story has over 200 actors. If these lines with a colon are narration, start them with \\.',
  },
  'limit.steps': {
    es: 'El cuento dio 100 000 pasos sin mostrar nada que leer: da vueltas sin parar. Añade una decisión o una salida.',
    en: 'The story took 100,000 steps with nothing to read: it goes round for ever. Add a decision or a way out.',
  },
  'limit.zip-files': {
    es: 'El zip tiene más de 5000 archivos. Deja solo los del cuento.',
    en: 'The zip has over 5,000 files. Keep only those of the story.',
  },
  'limit.zip-size': {
    es: 'Al abrirlo, el zip pasa de 200 MB o del tamaño que dice tener. Reduce las imágenes y los sonidos, y vuelve a comprimirlo.',
    en: 'The zip unpacks to over 200 MB, or to more than it says. Make its pictures and sounds smaller, and zip it again.',
  },
  'not-a-guion.zip-empty': {
    es: 'En este zip no hay ningún guion. Añade un archivo guion.txt con una escena.',
    en: 'There is no guion in this zip. Add a guion.txt with a scene.',
  },
  'not-a-guion.zip-several': {
    es: 'En este zip hay varios guiones, como «{0}» y «{1}». Deja solo uno, o llama guion.txt al principal.',
    en: 'This zip has several guiones, such as “{0}” and “{1}”. Keep one, or name the main one guion.txt.',
  },
  'not-a-guion.zip-broken': {
    es: 'El zip está dañado o incompleto. Vuelve a comprimirlo o a descargarlo.',
    en: 'The zip is damaged or incomplete. Zip it or download it again.',
  },
  'not-a-guion.zip-password': {
    es: 'El zip tiene contraseña. Vuelve a comprimirlo sin ella.',
    en: 'The zip has a password. Zip it again without one.',
  },
  'not-a-guion.zip-method': {
    es: 'El zip usa una compresión poco común. Vuelve a comprimirlo con la normal (Deflate).',
    en: 'The zip has an unusual compression. Zip it again with the usual one (Deflate).',
  },
  'missing-translation.bad-line': {
    es: 'La línea {0} de la traducción no se entiende y se omite. Escribe "¡Qué calor!" = "So hot!";',
    en: 'Line {0} of the translation cannot be read and is skipped. Type "¡Qué calor!" = "So hot!";',
  },
  'missing-translation.open-comment': {
    es: 'El comentario de la línea {0} de la traducción no se cierra. Escribe */ donde termina.',
    en: 'The comment on line {0} of the translation is never closed. Type */ where it ends.',
  },
  'missing-translation.not-text': {
    es: 'La traducción no es un archivo de texto, o pasa de 10 MB. Guárdala como texto sin formato, en UTF-8.',
    en: 'The translation is not a text file, or is over 10 MB. Save it as plain text, in UTF-8.',
  },
};
