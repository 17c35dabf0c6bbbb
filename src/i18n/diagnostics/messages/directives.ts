import type { Messages } from '../../../model/diagnostic.js';

/** About the core's directives. */
export const DIRECTIVE_MESSAGES: Messages = {
  'unknown-directive': {
    es: 'No existe la instrucción «@{0}», así que se omite. Si es narración, empiézala con \\.',
    en: 'There is no directive “@{0}”, so it is skipped. If it is narration, start it with \\.',
  },
  'bad-directive': { es: 'Esta instrucción está mal escrita.', en: 'This directive is miswritten.' },
  'bad-directive.stray': {
    es: '«{0}» está suelto. Bórralo o escribe antes {1}.',
    en: '“{0}” belongs to no block. Delete it, or type {1} above it.',
  },
  'bad-directive.titulo': {
    es: 'Falta el título. Escribe @titulo El faro dormido.',
    en: 'The title is missing. Type @titulo The Sleeping Lighthouse.',
  },
  'bad-directive.autor': {
    es: 'Falta el nombre. Escribe @autor Escuela 12.',
    en: 'The name is missing. Type @autor School 12.',
  },
  'bad-directive.sinopsis': {
    es: 'Falta el resumen. Escribe @sinopsis y de qué trata el cuento.',
    en: 'The summary is missing. Type @sinopsis and what the story is about.',
  },
  'bad-directive.portada': {
    es: 'Falta la imagen. Escribe @portada portada.png.',
    en: 'The picture is missing. Type @portada cover.png.',
  },
  'bad-directive.id': {
    es: 'Falta el identificador. Escribe @id faro.',
    en: 'The id is missing. Type @id faro.',
  },
  'bad-directive.carpeta': {
    es: 'Falta la carpeta. Escribe @carpeta dibujos.',
    en: 'The folder is missing. Type @carpeta pictures.',
  },
  'bad-directive.edad': {
    es: 'La edad es un número. Escribe @edad 6.',
    en: 'The age is a number. Type @edad 6.',
  },
  'bad-directive.idioma': {
    es: 'El idioma es un código de dos letras. Escribe @idioma es.',
    en: 'The language is a two-letter code. Type @idioma en.',
  },
  'bad-directive.escenario': {
    es: 'Escribe @escenario 1000x700 esquina o @escenario 1000x700 centro.',
    en: 'Type @escenario 1000x700 esquina or @escenario 1000x700 centro.',
  },
  'bad-directive.actor': {
    es: 'Escribe @actor Luna, luna.png, alto 260. La imagen y el alto son opcionales.',
    en: 'Type @actor Luna, luna.png, alto 260. The picture and the height are optional.',
  },
  'bad-directive.describir': {
    es: 'Escribe el nombre, una coma y el texto: @describir faro.png, Un faro apagado.',
    en: 'Type the name, a comma and the text: @describir faro.png, A dark lighthouse.',
  },
  'bad-directive.traduccion': {
    es: 'Escribe el idioma y el archivo: @traduccion en, en.strings.',
    en: 'Type the language and the file: @traduccion en, en.strings.',
  },
  'bad-directive.musica': {
    es: 'Escribe @musica tema.mp3, o @musica no para detenerla.',
    en: 'Type @musica theme.mp3, or @musica no to stop it.',
  },
  'bad-directive.pausa': {
    es: 'La pausa es un número de segundos. Escribe @pausa 2 o @pausa 1,5.',
    en: 'A pause is a number of seconds. Type @pausa 2 or @pausa 1.5.',
  },
  'bad-directive.juntos': {
    es: '@juntos va solo en su línea. Escribe las acciones debajo y cierra con @finjuntos.',
    en: '@juntos stands alone on its line. Type the actions below and close with @finjuntos.',
  },
  'bad-directive.ir': {
    es: 'Falta la escena. Escribe @ir cueva.',
    en: 'The scene is missing. Type @ir cave.',
  },
  'unclosed-block': {
    es: 'Este {0} no se cierra. Escribe {1} antes de la escena siguiente.',
    en: 'This {0} is never closed. Type {1} before the next scene.',
  },
  'bad-arguments.fondo': {
    es: 'Falta el fondo, así que esta línea se omite. Escribe @fondo noche.png.',
    en: 'The background is missing, so this line is skipped. Type @fondo night.png.',
  },
  'bad-arguments.ambiente': {
    es: 'Este ambiente no existe, así que se omite. Valen lluvia, nieve, noche, niebla, hojas, estrellas y no.',
    en: 'There is no such ambience, so it is skipped. Use lluvia, nieve, noche, niebla, hojas, estrellas or no.',
  },
  'bad-arguments.aspecto': {
    es: 'Esta línea se omite. Escribe el personaje, una coma y su dibujo: @aspecto Manchas, perro.',
    en: 'This line is skipped. Type the character, a comma and its drawing: @aspecto Manchas, perro.',
  },
  'bad-arguments.personalizar': {
    es: 'Esta línea se omite. Escribe un solo personaje: @personalizar Ana.',
    en: 'This line is skipped. Type one character: @personalizar Ana.',
  },
  'bad-arguments.dibujos': {
    es: 'Esta línea se omite. Para no usar los dibujos incluidos, escribe @dibujos no. La carpeta de los tuyos va en @carpeta.',
    en: 'This line is skipped. To do without the built-in drawings, type @dibujos no. The folder of your own goes in @carpeta.',
  },
  'bad-arguments.voces': {
    es: 'Esta línea se omite. Escribe el idioma y el archivo: @voces es, voces.strings.',
    en: 'This line is skipped. Type the language and the file: @voces es, voces.strings.',
  },
};
