export const words = {
  help: `cuento: lee, revisa y publica cuentos interactivos.

Uso: cuento ORDEN [opciones]

  new CARPETA       Crea un cuento pequeño para empezar.
  import ARCHIVO    Convierte en guion un archivo de Word o de Twine, o un cuento publicado.
  serve CARPETA     Muestra los cuentos en el navegador y los recarga al guardar.
  check RUTA…       Busca errores en un guion o en una carpeta.
  play GUION        Lee un cuento en la terminal.
  strings GUION     Crea o pone al día un archivo de traducción.
  index CARPETA     Escribe el index.json de la biblioteca.
  pack GUION        Convierte un cuento en un archivo (zip, HTML, SCORM o libro) o en un enlace.
  site CARPETA      Hace un sitio web con la biblioteca, el lector y el taller.
  snippet GUION     Escribe el código para pegar un cuento en una página.

  --help            Explica una orden: cuento pack --help
  --version         Muestra la versión.
  --lang en         Messages in English.`,
  'help.play': `Uso: cuento play GUION [--choose 1,2] [--seed N] [--lang xx] [--json]

Lee en la terminal un guion, su carpeta o su zip.

  --choose 1,2   Las respuestas, en orden: el número de una opción (desde 1) o un texto.
  --seed N       Hace que el azar se repita.
  --lang xx      Usa esa traducción del cuento.
  --json         Escribe cada paso como una línea de JSON.`,
  'help.check': `Uso: cuento check RUTA… [--json]

Revisa un guion, un zip o cada guion de una carpeta. Termina con estado 1 si hay errores.

  --json     Escribe todos los avisos como una lista de JSON.
  --strict   Termina con estado 1 también si solo hay avisos.`,
  'help.index': `Uso: cuento index CARPETA

Escribe CARPETA/index.json con los cuentos que hay en ella. Conserva lo que hayas añadido a mano.

  --force   Reemplaza un index.json que no se entiende.`,
  'help.new': `Uso: cuento new CARPETA

Crea en CARPETA un cuento pequeño con sus dibujos. No reemplaza ningún archivo.`,
  'help.serve': `Uso: cuento serve CARPETA [--port N]

Muestra los cuentos de CARPETA, solo en este equipo, y recarga la página cuando cambia un archivo.

  --port N   El puerto. Si no lo dices, el 4747 o cualquiera que esté libre.`,
  'help.pack': `Uso: cuento pack GUION --as zip|html|scorm|book|link [--out ARCHIVO]

Junta en un archivo el guion y las imágenes, sonidos y traducciones que usa.

  --as zip        Para <cuento-player>, WordPress o el taller.
  --as html       Una página que se abre con doble clic, sin conexión.
  --as scorm      Un paquete SCORM 1.2, para Moodle y otras aulas virtuales.
  --as book       Una página que se imprime como un librojuego.
  --as link       Un enlace que lleva el guion dentro. Con --out hoja.html, también su código QR.
  --reader URL    Para --as link: la dirección de la página leer.html que lo abrirá.
  --out ARCHIVO   Dónde guardarlo. Si no lo dices, toma el nombre del cuento.
  --force         Reemplaza ARCHIVO si ya existe.`,
  'help.site': `Uso: cuento site CARPETA --out DESTINO [--title TÍTULO]

Escribe en DESTINO un sitio web estático con los cuentos de CARPETA: la biblioteca, el taller y la
página leer.html, que abre los cuentos compartidos con un enlace. Solo copia los archivos que se usan.

  --title TÍTULO   El nombre de la biblioteca. Si no lo dices, el de la carpeta.
  --force          Escribe en un DESTINO que ya tiene otros archivos.`,
  'help.snippet': `Uso: cuento snippet GUION --dist URL --at URL

Escribe el HTML que muestra un cuento en una página, con su portada a la vista desde el principio.

  --dist URL   La dirección de la carpeta dist, donde está cuento.js.
  --at URL     La dirección de la carpeta en la que estará el guion o su zip.`,
  'help.import': `Uso: cuento import ARCHIVO --out CARPETA

Escribe CARPETA/guion.txt y sus archivos a partir de un documento de Word (.docx), un cuento de
Twine (Twee o HTML; Harlowe o SugarCube) o un cuento que hayas publicado como HTML, SCORM o zip.

  --out CARPETA   Dónde guardarlo. Si no lo dices, toma el nombre del archivo.
  --force         Reemplaza los archivos que ya existan.`,
  'help.strings': `Uso: cuento strings GUION --lang xx

Crea el archivo de traducción, o le añade los textos nuevos. Lo ya traducido se conserva.

  --lang xx   El idioma al que vas a traducir, como en o pt.`,

  'usage.command': 'No existe la orden «{0}».',
  'usage.option': 'Esta orden no tiene la opción «{0}».',
  'usage.value': 'A la opción «{0}» le falta su valor.',
  'usage.no-value': 'La opción «{0}» no lleva valor.',
  'usage.no-path': 'Falta el guion o la carpeta.',
  'usage.extra': 'Sobra «{0}». Si un nombre tiene espacios, escríbelo entre comillas.',
  'usage.language': 'Escribe el idioma con su código de dos letras: --lang en.',
  'usage.format': 'Escribe el formato: --as zip, html, scorm, book o link.',
  'usage.reader':
    '--as link va con --reader y la dirección de un leer.html: --reader https://ejemplo.org/leer.html',
  'usage.addresses': 'Escribe dónde estarán el lector y el cuento: --dist /cuento/ --at /cuentos/faro/',
  'usage.out': 'Falta la carpeta de destino: --out sitio.',
  'usage.port': 'El puerto es un número entre 0 y 65535.',
  'usage.choice': '«{0}» no responde a «{1}». Escribe un número entre 1 y {2}.',
  'did-you-mean': '¿Quisiste decir «{0}»?',
  'see-help': 'Más ayuda: {0} --help',

  ENOENT: 'No existe «{0}».',
  ENOTDIR: '«{0}» no es una carpeta.',
  EISDIR: '«{0}» es una carpeta, no un archivo.',
  EEXIST: 'Ya existe «{0}», y no se ha tocado. Elige otro nombre.',
  EACCES: 'No tienes permiso para usar «{0}».',
  ENOSPC: 'No queda espacio en el disco.',
  EADDRINUSE: 'Ese puerto está ocupado. Elige otro con --port.',
  'system-error': 'El sistema dio un error: {0}',
  'no-guion':
    'En «{0}» no hay ningún guion: un archivo .txt con una escena. Si lo escribiste en Word, guárdalo como texto sin formato.',
  'many-guiones': 'En «{0}» hay varios guiones. Escribe la ruta de uno, como «{1}».',
  'not-built': 'Falta «{0}». Ejecuta antes npm run build.',

  error: 'error',
  warning: 'aviso',
  'check.summary': 'Guiones: {0}. Errores: {1}. Avisos: {2}.',
  'check.clean': 'Guiones: {0}. Todo está bien.',

  'play.end': 'Fin: {0}',
  'play.passed': 'Puntaje: {0} de {1}. ¡Lo lograste!',
  'play.failed': 'Puntaje: {0} de {1}. Inténtalo otra vez.',
  'play.again': 'Escribe un número entre 1 y {0}.',
  'play.no-translation': 'El cuento no tiene traducción a «{0}», así que se lee en su idioma.',
  'play.endless': 'El cuento da vueltas sin preguntar nada ni terminar. Añade una decisión o una salida.',

  'index.written': 'Se escribió {0}. Cuentos: {1}.',
  'index.broken': '«{0}» está en la lista, pero no se podrá leer. Línea {1} ({2}): {3}',
  'index.same-id': '«{0}» y «{1}» tienen el mismo @id, así que compartirán estrellas y progreso.',
  'index.replaced': 'En «{0}», «{1}» ya no es «{2}»: se tomó del guion, que es más reciente.',
  'index.newer': '«{0}» es de una versión más nueva, y no se ha tocado. Actualiza cuento.',
  'index.not-json':
    '«{0}» no es JSON válido, y no se ha tocado. Revisa sus comas y comillas, o reemplázalo con --force. Detalle: {1}',
  'index.unreadable':
    '«{0}» no tiene una lista «stories» con un «src» en cada cuento, y no se ha tocado. Corrígelo, o reemplázalo con --force.',

  'new.done': 'Tu cuento está en {0}. Ábrelo con un editor de texto y cambia lo que quieras.',
  'new.next': 'Para verlo: {0} serve {1}',

  'import.written': 'Se escribió {0}. Archivos: {1}. Avisos: {2}.',

  'serve.file': 'serve muestra una carpeta entera, y «{0}» es un archivo. Escribe la carpeta en la que está.',
  'serve.ready': 'Tus cuentos están en {0}',
  'serve.stop': 'La página se recarga cuando guardas. Para terminar, pulsa Ctrl+C.',
  'serve.note': 'Línea {0}: {1}',
  'serve.title': 'Mis cuentos',

  'pack.written': 'Se escribió {0} ({1} kB).',
  exists: 'Ya existe «{0}», y no se ha tocado. Elige otro nombre con --out, o reemplázalo con --force.',
  'pack.own-file': '«{0}» es parte del cuento. Elige otro nombre con --out.',
  'pack.outside': '«{0}» está fuera de la carpeta del guion. Cópialo dentro y corrige su nombre en el guion.',
  'pack.web': '«{0}» está en internet y no va en el paquete: hará falta conexión.',
  'pack.id': 'La copia lleva «@id {0}». Escríbelo también al principio de tu guion, para que nunca cambie.',

  'link.files':
    'Un enlace solo lleva el guion, así que se leerá sin estos archivos: {0}. Para enviarlo todo, usa --as html.',
  'link.chats':
    'El enlace tiene {0} caracteres, y algunas aplicaciones de mensajes lo cortarán. Con --as html se envía como archivo.',
  'link.too-long': 'El cuento es demasiado largo para un enlace. Usa --as html.',
  'link.no-code': 'El cuento es demasiado largo para un código QR. Comparte el enlace, o usa --as html.',
  'reach.computer':
    '«{0}» solo se abre en este equipo. Nadie más podrá verlo hasta que esté en un sitio web.',
  'reach.network': '«{0}» solo se abre desde esta red. No funcionará en otra.',

  'site.written': 'El sitio está en {0}. Cuentos: {1}. Sube esa carpeta entera a tu servidor.',
  'site.own-folder': 'Los cuentos están dentro de «{0}». Elige otra carpeta con --out.',

  'strings.written': '{0}: textos nuevos: {1}; sin traducir: {2}.',
  'strings.unused': 'Traducciones que el cuento ya no usa: {0}. Siguen en el archivo.',
  'strings.declare': 'Escribe al principio del guion: @traduccion {0}, {1}',
  'strings.undeclared':
    'El guion no nombra «{0}». Para que se vea, escribe al principio: @traduccion {1}, {0}',
  'strings.own': 'El cuento ya está en «{0}». Con --lang se dice a qué idioma traducirlo.',
  'strings.zip': 'No se puede escribir dentro de un zip. Descomprímelo primero.',
  'strings.elsewhere': '«{0}» no está en la carpeta del cuento. Corrige su @traduccion.',
  'strings.encoding':
    '«{0}» no está en UTF-8 y no se puede leer con seguridad, así que no se ha tocado. Guárdalo como UTF-8 y repite la orden.',
  'strings.unreadable': '«{0}» no se entiende como traducción, y no se ha tocado.',
};
