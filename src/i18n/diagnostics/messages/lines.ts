import type { Messages } from '../../../model/diagnostic.js';

/** About scenes, decisions and actions. */
export const LINE_MESSAGES: Messages = {
  'did-you-mean': { es: '¿Quisiste decir «{0}»?', en: 'Did you mean “{0}”?' },
  'bad-scene.unclosed': {
    es: 'A esta escena le falta el corchete final. Escribe [{0}, fondo.png].',
    en: 'This scene lacks its closing bracket. Type [{0}, background.png].',
  },
  'bad-scene.unopened': {
    es: 'A la escena «{0}» le falta el corchete del principio. Escribe {1}.',
    en: 'The scene “{0}” lacks its opening bracket. Type {1}.',
  },
  'bad-scene.brackets': {
    es: 'La escena «{0}» va entre corchetes. Escribe {1}.',
    en: 'The scene “{0}” goes in square brackets. Type {1}.',
  },
  'bad-scene.tail': {
    es: 'Sobra texto después de «]». Pásalo a la línea siguiente o, si todo es narración, empieza la línea con \\.',
    en: 'There is text after “]”. Move it to the next line or, if it is all narration, start the line with \\.',
  },
  'bad-scene.no-name': {
    es: 'A esta escena le falta el nombre. Escribe [nombre, fondo.png].',
    en: 'This scene has no name. Type [name, background.png].',
  },
  'bad-scene.no-comma': {
    es: 'Falta una coma entre la escena y su fondo. Escribe [nombre, fondo.png].',
    en: 'A comma is missing between the scene and its background. Type [name, background.png].',
  },
  'bad-scene.action': {
    es: 'Las acciones van entre paréntesis, no entre corchetes. Escribe ({0}, {1}).',
    en: 'Actions go in round brackets, not square ones. Type ({0}, {1}).',
  },
  'bad-scene.commas': {
    es: 'Una escena lleva una sola coma: [nombre, fondo.png]. Si el nombre tiene una coma, escríbela así: \\,',
    en: 'A scene has one comma: [name, background.png]. Type a comma in its name like this: \\,',
  },
  'bad-scene.stray': {
    es: '«{0}» no tiene fondo y nada lleva hasta ahí. Si es una escena, añade una opción que lleve a ella; si es narración, empieza la línea con \\.',
    en: '“{0}” has no background and nothing leads to it. If it is a scene, add an option that leads there; if it is narration, start the line with \\.',
  },
  'duplicate-scene': {
    es: 'Ya hay una escena «{0}» en la línea {1}. Ponle otro nombre a una de las dos.',
    en: 'There is already a scene “{0}” on line {1}. Rename one of the two.',
  },
  'unknown-scene': {
    es: 'No hay ninguna escena «{0}». Corrige el nombre o añade [{0}, fondo.png].',
    en: 'There is no scene “{0}”. Correct the name or add [{0}, background.png].',
  },
  'unknown-name.from-variable': {
    es: '«{0}» no sirve aquí: el nombre de una escena, un objeto o un luchador no puede venir de una variable. Escribe el nombre tal cual, y usa @si para elegir entre varios.',
    en: '“{0}” will not do here: the name of a scene, an object or a fighter cannot come from a variable. Type the name itself, and use @si to choose among several.',
  },
  'unknown-name.with-condition': {
    es: 'Esta línea no admite un [si …]. Quítalo, y pon la línea entre un @si con esa condición y @finsi.',
    en: 'This line takes no [si …]. Remove it, and put the line between an @si with that condition and @finsi.',
  },
  'unknown-name.bare-condition': {
    es: '«{0}» pregunta por algo que este cuento no tiene. Declara el objeto con @objeto, el compañero con @compañero o el enemigo con @luchador. Abrir y encender piden, además, una escena con @explorar.',
    en: '“{0}” asks about something that this story lacks. Declare the object with @objeto, the companion with @compañero or the enemy with @luchador. Opening and lighting also need a scene with @explorar.',
  },
  'bad-decision.unclosed': {
    es: 'Esta decisión no se cierra. Escribe } después de la última opción.',
    en: 'This decision is never closed. Type } after its last option.',
  },
  'bad-decision.open-tag': {
    es: 'A «{0}» le falta el corchete final. Escribe {0}].',
    en: '“{0}” lacks its closing bracket. Type {0}].',
  },
  'bad-decision.tail': {
    es: 'Sobra «{0}» después de «}». Pásalo a otra línea, antes de la decisión.',
    en: '“{0}” follows the “}”. Move it to a line of its own, above the decision.',
  },
  'bad-decision.no-colon': {
    es: 'Faltan los dos puntos después de la pregunta. Escribe {¿Adónde?: Al mar=mar; A casa=casa}.',
    en: 'The colon after the question is missing. Type {Where to?: The sea=sea; Home=home}.',
  },
  'bad-decision.no-options': {
    es: 'Esta decisión no tiene opciones. Escribe {¿Adónde?: Al mar=mar; A casa=casa}.',
    en: 'This decision has no options. Type {Where to?: The sea=sea; Home=home}.',
  },
  'bad-decision.option': {
    es: 'A la opción «{0}» le falta el texto o la escena. Escribe texto=escena.',
    en: 'The option “{0}” lacks its text or its scene. Type text=scene.',
  },
  'bad-decision.commas': {
    es: 'Las opciones se separan con punto y coma. Cambia la coma por ; en «{0}».',
    en: 'Options are parted by semicolons. Change the comma to ; in “{0}”.',
  },
  'bad-decision.condition': {
    es: 'Cada opción puede llevar un solo [si …], después de su escena. Une las condiciones con «y».',
    en: 'An option may have one [si …], after its scene. Join conditions with “y”.',
  },
  'unknown-action': {
    es: 'No existe la acción «{0}», así que esta línea se omite. Si es narración, empiézala con \\.',
    en: 'There is no action “{0}”, so this line is skipped. If it is narration, start it with \\.',
  },
  'unknown-action.comma': {
    es: 'A esta acción le falta una coma o su nombre, así que se omite. Escribe, por ejemplo, (Luis, caminar, 300, 450). Si es narración, empiézala con \\.',
    en: 'This action lacks a comma or its name, so it is skipped. Type, for example, (Luis, caminar, 300, 450). If it is narration, start it with \\.',
  },
  'bad-action': {
    es: 'Esta acción está mal escrita y se omite. Lleva paréntesis y comas, sola en su línea: (Luis, reir).',
    en: 'This action is miswritten and is skipped. It takes brackets and commas, alone on its line: (Luis, reir).',
  },
  'bad-action.unclosed': {
    es: 'A esta acción le falta el paréntesis final, así que se omite. Escribe ) al final, como en (Luis, reir).',
    en: 'This action lacks its closing bracket, so it is skipped. Type ) at its end, as in (Luis, reir).',
  },
  'bad-arguments': {
    es: 'Los datos de «{0}» no son correctos, así que se omite. Escribe, por ejemplo, ({1}, {2}{3}).',
    en: 'The arguments of “{0}” are wrong, so it is skipped. Type, for example, ({1}, {2}{3}).',
  },
  'example.x': { es: '300', en: '300' },
  'example.y': { es: '450', en: '450' },
  'example.number': { es: '3', en: '3' },
  'example.seconds': { es: '1.5', en: '1.5' },
  'example.percent': { es: '150', en: '150' },
  'example.actor': { es: 'OtroActor', en: 'OtherActor' },
  'example.image': { es: 'dibujo.png', en: 'picture.png' },
  'example.sound': { es: 'sonido.mp3', en: 'sound.mp3' },
  'example.mood': { es: 'triste', en: 'triste' },
  'example.side': { es: 'izquierda', en: 'izquierda' },
  'example.target': { es: 'OtroActor', en: 'OtherActor' },
  'example.text': { es: 'un texto', en: 'some text' },
  'before-first-scene': {
    es: 'Esta línea está antes de la primera escena y se omite. Pásala debajo de una escena o, si es el título, escribe delante @titulo.',
    en: 'This line is above the first scene and is skipped. Move it below a scene or, if it is the title, put @titulo before it.',
  },
  'centred-origin': {
    es: 'Hay coordenadas negativas, así que el punto 0, 0 se toma como el centro del escenario. Para confirmarlo, escribe al principio @escenario {0} centro (o esquina, si no es así).',
    en: 'There are negative coordinates, so 0, 0 is taken as the centre of the stage. To confirm it, type @escenario {0} centro at the top (or esquina, if not).',
  },
};
