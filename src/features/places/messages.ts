import type { Messages } from '../../model/diagnostic.js';

export const messages: Messages = {
  'unknown-name.thing': {
    es: 'No hay ninguna cosa ni personaje «{0}». Declara la cosa con @objeto {0}, dibujo.png, o el personaje con @actor.',
    en: 'There is no thing or character “{0}”. Declare the thing with @objeto {0}, picture.png, or the character with @actor.',
  },
  'unknown-name.where': {
    es: '«{0}» no es una escena ni un contenedor. Escribe el nombre de uno de ellos; en @mover también vale «nada».',
    en: '“{0}” is neither a scene nor a container. Write the name of one; @mover also takes “nada”.',
  },
  'unknown-name.verb': {
    es: 'No existe el verbo «{0}». Decláralo con @verbo {0}.',
    en: 'There is no verb “{0}”. Declare it with @verbo {0}.',
  },
  'unknown-name.tile': {
    es: 'El signo «{0}» no tiene dibujo. Añade @baldosa {0}, muro.png o, si es suelo, escribe un punto.',
    en: 'The sign “{0}” has no picture. Add @baldosa {0}, wall.png or, if it is floor, write a full stop.',
  },
  'bad-expression.attribute': {
    es: '«{0}» nunca puede estar así. Añade «, {1}» a su @objeto.',
    en: '“{0}” can never be in that state. Add “, {1}” to its @objeto.',
  },
  'bad-arguments.attribute': {
    es: '«{0}» no es un atributo, así que no hace nada. Valen fijo, contenedor, cerrado, llave=, comida, bebida, luz, texto y escrito.',
    en: '“{0}” is not an attribute, so it does nothing. Use fijo, contenedor, cerrado, llave=, comida, bebida, luz, texto or escrito.',
  },
  'bad-arguments.open-picture': {
    es: 'Tras «abierto=» va el dibujo de algo que se pueda abrir: @objeto cofre, cofre.png, cerrado, abierto=cofre-abierto.png.',
    en: 'After “abierto=” comes the picture of something that opens: @objeto chest, chest.png, cerrado, abierto=open-chest.png.',
  },
  'bad-directive.lugar': {
    es: 'Escribe el título y, tras una coma, la descripción: @lugar El patio, Huele a lluvia.',
    en: 'Write the title and, after a comma, the description: @lugar The yard, It smells of rain.',
  },
  'bad-directive.aqui': {
    es: 'Escribe la cosa o el personaje, y dónde está: @aqui cofre, 600, 480.',
    en: 'Write the thing or character, and where it is: @aqui chest, 600, 480.',
  },
  'bad-directive.dentro': {
    es: 'Escribe la cosa y su contenedor: @dentro farol, cofre.',
    en: 'Write the thing and its container: @dentro lantern, chest.',
  },
  'bad-directive.mover': {
    es: 'Escribe la cosa y una escena, un contenedor o «nada»: @mover farol, patio.',
    en: 'Write the thing and a scene, a container or “nada”: @mover lantern, yard.',
  },
  'bad-directive.no-container': {
    es: 'En «{0}» no caben cosas. Añade «, contenedor» a su @objeto.',
    en: '“{0}” cannot hold things. Add “, contenedor” to its @objeto.',
  },
  'bad-directive.inside-itself': {
    es: 'Así «{0}» quedaría en su propio interior. Elige otro contenedor.',
    en: 'This would leave “{0}” inside itself. Choose another container.',
  },
  'bad-directive.salida': {
    es: 'Escribe la dirección, un signo = y la escena: @salida norte=torre. Pueden seguir su punto y su nombre: @salida abajo=sótano, 500, 600, Trampilla.',
    en: 'Write the direction, an = sign and the scene: @salida norte=tower. Its point and its name may follow: @salida abajo=cellar, 500, 600, Trapdoor.',
  },
  'bad-directive.portal': {
    es: 'Escribe el punto, un signo =, la escena y, si quieres, el punto de llegada y un nombre: @portal 331, 311=casa, 500, 620, Puerta.',
    en: 'Write the point, an = sign, the scene and, if you like, the point of arrival and a name: @portal 331, 311=house, 500, 620, Door.',
  },
  'bad-directive.walled': {
    es: 'Esta salida está dentro de un muro, y nadie puede pisarla. Muévela, o pon un punto en esa casilla del mapa.',
    en: 'This exit is inside a wall, where nobody can step. Move it, or put a full stop in that cell of the map.',
  },
  'bad-directive.baldosa': {
    es: 'Escribe un solo signo, que no sea el punto ni la X, y su dibujo: @baldosa 1, muro.png.',
    en: 'Write one sign, other than a full stop or X, and its picture: @baldosa 1, wall.png.',
  },
  'bad-directive.mapa': {
    es: 'Este mapa no tiene suelo. Escribe un punto en cada casilla por la que se pueda caminar.',
    en: 'This map has no floor. Write a full stop in each cell that can be walked on.',
  },
  'bad-directive.ragged': {
    es: 'Esta fila del mapa tiene {1} casillas y la primera tiene {2}. Todas deben medir lo mismo.',
    en: 'This row of the map has {1} cells and the first has {2}. They must all be as long.',
  },
  'bad-directive.no-walker': {
    es: 'Falta quién camina por el mapa. Escribe @protagonista y su nombre antes de la primera escena.',
    en: 'Nobody is there to walk this map. Write @protagonista and a name above the first scene.',
  },
  'limit.map': {
    es: 'Un mapa tiene como mucho 20 filas de 20 casillas. Repártelo en varias escenas.',
    en: 'A map has at most 20 rows of 20 cells. Share it out among several scenes.',
  },
  'bad-directive.verbo': {
    es: 'Falta el verbo. Escribe @verbo frotar.',
    en: 'The verb is missing. Write @verbo rub.',
  },
  'bad-directive.cuando': {
    es: 'Escribe un verbo y una cosa: @cuando abrir cofre, o @cuando usar llave con cofre.',
    en: 'Write a verb and a thing: @cuando abrir chest, or @cuando usar key con chest.',
  },
  'bad-directive.nested': {
    es: 'Un @cuando no puede ir dentro de otro. Cierra el anterior con @fincuando.',
    en: 'A @cuando cannot go inside another. Close the one before with @fincuando.',
  },
  'bad-directive.normal': {
    es: '@normal solo vale entre @cuando y @fincuando.',
    en: '@normal only works between @cuando and @fincuando.',
  },
  'bad-directive.explorar': {
    es: '@explorar no va dentro de un @cuando: al llegar a @fincuando, el lector ya vuelve al lugar.',
    en: '@explorar does not go inside a @cuando: at @fincuando the reader is back in the place anyway.',
  },
  'bad-directive.volver': {
    es: 'No hay adónde volver: ninguna escena tiene @explorar. Usa @ir y el nombre de una escena.',
    en: 'There is nowhere to return to: no scene has @explorar. Use @ir and a scene’s name.',
  },
  'bad-directive.no-scene': {
    es: '«{0}» habla de un lugar. Pasa esta línea a su escena.',
    en: '“{0}” is about one place. Move this line into its scene.',
  },
  'bad-directive.laberinto': {
    es: 'Escribe, fuera de todo bloque, al menos dos escenas: @laberinto entrada, cocina, tesoro.',
    en: 'Write at least two scenes, outside any block: @laberinto entrance, kitchen, treasure.',
  },
  'bad-directive.relleno': {
    es: 'Escribe las escenas de relleno debajo de su @laberinto: @relleno pasillo, galería.',
    en: 'Write the filler scenes below their @laberinto: @relleno corridor, gallery.',
  },
  'bad-directive.maze-twice': {
    es: '«{0}» ya está en un laberinto. Nombra cada escena una sola vez.',
    en: '“{0}” is already in a maze. Name each scene only once.',
  },
  'unreachable-line.unexplored': {
    es: 'Esta línea no hace nada, porque la escena no se explora. Termínala con @explorar.',
    en: 'This line does nothing, as the scene is never explored. End it with @explorar.',
  },
};
