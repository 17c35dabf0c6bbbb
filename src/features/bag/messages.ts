import type { Messages } from '../../model/diagnostic.js';

export const messages: Messages = {
  'unknown-name.item': {
    es: 'No existe el objeto «{0}». Decláralo con @objeto {0}, dibujo.png.',
    en: 'There is no object “{0}”. Declare it with @objeto {0}, picture.png.',
  },
  'unknown-name.companion': {
    es: 'Nadie se llama «{0}». Después de «acompaña» va el nombre de un @compañero.',
    en: 'Nobody is called “{0}”. The name of a @compañero goes after “acompaña”.',
  },
  'unknown-name.subject': {
    es: '«{0}» no es un objeto ni un luchador. Decláralo con @objeto o con @luchador.',
    en: '“{0}” is neither an object nor a fighter. Declare it with @objeto or @luchador.',
  },
  'unknown-name.stat': {
    es: '«{1}» no tiene «{0}». Añade «, {0} 0» a su @objeto o @luchador.',
    en: '“{1}” has no “{0}”. Add “, {0} 0” to its @objeto or @luchador.',
  },
  'bad-directive.objeto': {
    es: 'Falta el nombre. Escribe @objeto llave, llave.png.',
    en: 'The name is missing. Type @objeto llave, llave.png.',
  },
  'bad-directive.attribute': {
    es: 'No se entiende «{0}». Separa con comas la imagen y cada palabra con su número entero: @objeto poción, pocion.png, cura 20.',
    en: '“{0}” makes no sense here. Put commas between the picture and each word with its whole number: @objeto poción, pocion.png, cura 20.',
  },
  'bad-directive.luchador': {
    es: 'Escribe @luchador Luna, vida 60, ataque 8, defensa 3, agilidad 6, arma espada. La vida es obligatoria, y la imagen va en @actor.',
    en: 'Type @luchador Luna, vida 60, ataque 8, defensa 3, agilidad 6, arma espada. Life is required, and the picture goes in @actor.',
  },
  'bad-directive.dar': {
    es: 'Escribe el objeto y, si das varios, cuántos: @dar poción, 2.',
    en: 'Type the object and, to give several, how many: @dar poción, 2.',
  },
  'bad-directive.quitar': {
    es: 'Escribe el objeto y, si quitas varios, cuántos: @quitar poción, 2.',
    en: 'Type the object and, to take several, how many: @quitar poción, 2.',
  },
  'bad-directive.compañero': {
    es: 'Escribe un solo nombre, @compañero Gerar, o @compañero no para despedirlo.',
    en: 'Type one name, @compañero Gerar, or @compañero no to part ways.',
  },
  'bad-directive.protagonista': {
    es: 'Escribe un solo nombre: @protagonista Luna.',
    en: 'Type one name: @protagonista Luna.',
  },
};
