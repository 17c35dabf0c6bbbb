import type { Messages } from '../model/diagnostic.js';

/** The checker's messages, which no reader downloads. */
export const messages: Messages = {
  'unreachable-line': {
    es: 'El cuento nunca llega aquí, porque en la línea {0} ya sale de la escena. Sube esta línea o pásala a otra escena.',
    en: 'The story never gets here, because it leaves the scene on line {0}. Move this line up, or to another scene.',
  },
  'unreachable-scene': {
    es: 'El cuento nunca llega a la escena «{0}». Añade una opción que lleve a ella, o @ir {0}.',
    en: 'The story never gets to the scene “{0}”. Add an option that leads there, or @ir {0}.',
  },
  'no-way-to-end': {
    es: 'Desde «{0}» no se puede llegar a ningún final. Añade una opción que lleve a una escena sin decisión, o escribe @final.',
    en: 'No ending can be reached from “{0}”. Add an option that leads to a scene without a decision, or type @final.',
  },
  'off-stage': {
    es: 'El punto {0}, {1} queda fuera del escenario. Escribe x entre {2} y {3}, e y entre {4} y {5}.',
    en: 'The point {0}, {1} is off the stage. Type an x from {2} to {3}, and a y from {4} to {5}.',
  },
  'doubtful-line.action': {
    es: 'Esto se muestra como narración. Si es una acción, escribe ({1}); si no, empieza la línea con \\.',
    en: 'This shows as narration. If it is an action, type ({1}); if not, start the line with \\.',
  },
  'doubtful-line.open-action': {
    es: 'Esto se muestra como narración. Si es una acción, le falta el paréntesis final: escribe ({1}).',
    en: 'This shows as narration. If it is an action, it lacks its closing bracket: type ({1}).',
  },
  'doubtful-line.open-bracket': {
    es: '«{0}» se muestra tal cual, porque le falta un paréntesis o una llave. Escribe «{1}».',
    en: '“{0}” shows as written, because it lacks a bracket. Type “{1}”.',
  },
  'doubtful-line.scene': {
    es: 'Esto se muestra como texto. Si «{0}» es una escena, va entre corchetes: escribe {1}.',
    en: 'This shows as text. If “{0}” is a scene, it goes in square brackets: type {1}.',
  },
  'doubtful-line.unopened-decision': {
    es: 'Esto se muestra como texto. Si es una decisión, le falta la llave del principio: escribe { antes de la pregunta.',
    en: 'This shows as text. If it is a decision, it lacks its opening brace: type { before the question.',
  },
  'doubtful-line.heading': {
    es: 'Esta línea empieza con #, así que es una nota y no una escena. Si es una escena, quita los #; si no, deja solo uno.',
    en: 'This line starts with #, so it is a note and no scene. If it is a scene, remove the #s; if not, leave only one.',
  },
  'doubtful-line.chatter': {
    es: 'Esto parece parte de un chat, y el lector lo verá. Bórralo si no es del cuento.',
    en: 'This looks like part of a chat, and the reader will see it. Delete it if it is not of the story.',
  },
  'doubtful-line.decision': {
    es: 'Esto se muestra como texto. Una decisión empieza con { en su propia línea: {¿Adónde?: Al mar=mar; A casa=casa}.',
    en: 'This shows as text. A decision starts with { on a line of its own: {Where to?: The sea=sea; Home=home}.',
  },
  'doubtful-line.options': {
    es: '«{0}» es el texto de una sola opción. Si son dos, escribe un punto y coma después de «{1}».',
    en: '“{0}” is the text of a single option. If they are two, type a semicolon after “{1}”.',
  },
  'doubtful-line.doer': {
    es: 'Esto se muestra como narración, porque «{0}» no habla ni actúa en otra línea. Si es un personaje, escribe al principio @actor {0}.',
    en: 'This shows as narration, because “{0}” neither speaks nor acts on another line. If it is a character, type @actor {0} at the top.',
  },
  'bad-arguments.look': {
    es: '«{0}» no es un dibujo ni una opción, así que no hace nada. Escribe, por ejemplo, @aspecto Ana, niña, pelo rojo, ropa azul.',
    en: '“{0}” is neither a drawing nor an option, so it does nothing. Type, for example, @aspecto Ana, niña, pelo rojo, ropa azul.',
  },
  'missing-file.heic': {
    es: '«{1}» es una foto HEIC, que casi ningún navegador muestra. Guárdala como {2}.jpg. En un iPhone, Ajustes > Cámara > Formatos > Más compatible hace las fotos en JPG.',
    en: '“{1}” is a HEIC photo, which hardly any browser shows. Save it as {2}.jpg. On an iPhone, Settings > Camera > Formats > Most Compatible takes photos as JPG.',
  },
  'missing-file.image': {
    es: 'No se encuentra la imagen «{0}». Ponla en la carpeta del cuento o corrige el nombre.',
    en: 'The picture “{0}” is not found. Put it in the story’s folder or correct the name.',
  },
  'missing-file.sound': {
    es: 'No se encuentra el sonido «{0}». Ponlo en la carpeta del cuento o corrige el nombre.',
    en: 'The sound “{0}” is not found. Put it in the story’s folder or correct the name.',
  },
  'missing-file.recording': {
    es: 'No se encuentra la grabación «{0}», que se nombra en {1}. Añádela al cuento o graba de nuevo la línea.',
    en: 'The recording “{0}”, which {1} names, is not found. Add it to the story or record the line again.',
  },
  'stale-recording': {
    es: 'Esta línea cambió y su grabación ya no suena, porque dice «{0}». Grábala de nuevo.',
    en: 'This line has changed, so its recording no longer plays: it says “{0}”. Record it again.',
  },
  'missing-file.translation': {
    es: 'No se encuentra la traducción «{0}». Ponla en la carpeta del cuento o créala con «cuento strings».',
    en: 'The translation “{0}” is not found. Put it in the story’s folder or make it with “cuento strings”.',
  },
  'missing-file.actor': {
    es: '«{0}» no tiene imagen. Pon {0}.png en la carpeta del cuento o corrige el nombre.',
    en: '“{0}” has no picture. Put {0}.png in the story’s folder or correct the name.',
  },
  'missing-file.speaker': {
    es: '«{0}» habla, pero no tiene imagen. Si es narración, empieza la línea con \\; si no, corrige el nombre o pon {0}.png en la carpeta del cuento.',
    en: '“{0}” speaks but has no picture. If this is narration, start the line with \\; if not, correct the name or put {0}.png in the story’s folder.',
  },
  'missing-file.spelling': {
    es: 'El archivo se llama «{1}», no «{0}». En Windows las mayúsculas dan igual, pero un servidor pide el nombre exacto.',
    en: 'The file is called “{1}”, not “{0}”. Windows ignores letter case, but a server wants the exact name.',
  },
  'missing-file.actor-spelling': {
    es: 'La imagen de «{0}» se llama «{1}». En Windows las mayúsculas dan igual, pero un servidor pide el nombre exacto. Escribe al principio @actor {0}, {1}.',
    en: 'The picture of “{0}” is called “{1}”. Windows ignores letter case, but a server wants the exact name. Type @actor {0}, {1} at the top.',
  },
  'missing-file.thing-spelling': {
    es: 'La imagen de «{0}» se llama «{1}». En Windows las mayúsculas dan igual, pero un servidor pide el nombre exacto. Añade «, {1}» a su @objeto.',
    en: 'The picture of “{0}” is called “{1}”. Windows ignores letter case, but a server wants the exact name. Add “, {1}” to its @objeto.',
  },
  'missing-file.folder-spelling': {
    es: 'La carpeta «{0}» debe llamarse «{1}». En Windows las mayúsculas dan igual, pero un servidor pide el nombre exacto.',
    en: 'The folder “{0}” must be called “{1}”. Windows ignores letter case, but a server wants the exact name.',
  },
  'missing-file.insecure': {
    es: 'Los navegadores bloquean «{0}». Escribe una dirección que empiece por https://.',
    en: 'Browsers block “{0}”. Type an address that starts with https://.',
  },
  'missing-file.absolute': {
    es: '«{0}» solo existe en tu equipo. Copia el archivo en la carpeta del cuento y escribe solo su nombre.',
    en: '“{0}” exists only on your computer. Copy the file into the story’s folder and type its name alone.',
  },
  'missing-translation.text': {
    es: '«{0}» no está traducido en {1}. Añade allí su traducción, aunque sea igual.',
    en: '“{0}” is not translated in {1}. Add its translation there, even if it is the same.',
  },
  'missing-translation.undeclared': {
    es: 'Nadie verá la traducción «{0}», porque el guion no la nombra. Escribe al principio @traduccion {1}, {0}',
    en: 'Nobody will see the translation “{0}”, because the guion does not name it. Type at the top @traduccion {1}, {0}',
  },
};
