export const messages = {
  'skipped.markup': 'Sin importar: {0}',
  'skipped.picture': 'Sin importar, porque está dañada o su dirección no es https: la imagen {0}',
  'skipped.passage': 'Sin importar: el pasaje «{0}», que es un menú o código.',
  'skipped.repeated': 'Sin importar: un segundo pasaje llamado «{0}».',
  'skipped.no-passage': 'Un enlace lleva a «{0}», pero ese pasaje no existía. Escríbelo aquí.',
  'skipped.script': 'Sin importar: el JavaScript del cuento.',
  'skipped.style': 'Sin importar: los estilos (CSS) del cuento.',
  'skipped.word-picture':
    'Sin importar: aquí había un dibujo que un navegador no muestra. Guárdalo como PNG o JPG.',
  'skipped.unplaced': 'Aquí había una imagen. Ahora se llama {0}: escribe su nombre donde quieras usarla.',
  'skipped.no-scene':
    'El documento no tenía escenas, así que todo quedó en una. Cada escena empieza con [su nombre].',

  'too-big': 'El cuento pasa de 200 MB o de 5000 archivos. Reduce las imágenes y los sonidos.',
  'too-many': 'Aquí hay más de {0} cuentos, o demasiados zips unos dentro de otros. Ábrelos por partes.',
  'page.broken': 'Esta página tenía un cuento, pero está dañada o incompleta. Vuelve a descargarla.',
  'word.broken': 'El documento de Word está dañado. Ábrelo en Word y guárdalo otra vez.',
  'word.empty': 'El documento de Word no tiene texto.',
  'word.long': 'El documento de Word es demasiado largo. Guárdalo como texto sin formato (.txt).',
  'twine.broken': 'El archivo de Twine está dañado o incompleto. Expórtalo otra vez desde Twine.',
  'twine.empty': 'Este cuento de Twine no tiene ningún pasaje que leer.',
  'twine.format': 'Este cuento de Twine usa el formato {0}. Solo se importan Harlowe y SugarCube.',
  'twine.passages': 'Este cuento de Twine pasa de 5000 pasajes. Divídelo en varios.',
  'twine.long': 'El guion pasaría de 10 MB. Divide el cuento en varios.',

  'bad-link':
    'El enlace {0} de este archivo no se abre: llegó cortado o dañado, o es de una versión más nueva. Pide el cuento otra vez.',
  'is.empty': 'Este archivo está vacío.',
  'is.binary':
    'Este archivo no es de texto. Se abren guiones (.txt), zips, documentos de Word (.docx) y cuentos de Twine.',
  'is.pdf': 'Esto es un PDF. Abre el documento del que salió, o copia su texto y pégalo en un guion.',
  'is.rtf': 'Esto es un documento RTF. Guárdalo como documento de Word (.docx) o como texto (.txt).',
  'is.old-office':
    'Esto es un documento antiguo de Office (.doc), o tiene contraseña. Guárdalo como .docx, sin contraseña.',
  'is.open-document':
    'Esto es un documento de LibreOffice (OpenDocument). Guárdalo como documento de Word (.docx).',
  'is.pages': 'Esto es un documento de Pages o Keynote. Expórtalo a Word (.docx).',
  'is.slides': 'Esto es una presentación de PowerPoint. Copia su texto y pégalo en un guion.',
  'is.table': 'Esto es una hoja de cálculo. Copia su texto y pégalo en un guion.',
  'is.epub': 'Esto es un libro electrónico (EPUB). Copia su texto y pégalo en un guion.',
  'is.scratch': 'Esto es un proyecto de Scratch, que no se puede convertir en un guion.',
  'is.picture': 'Esto es una imagen, no un cuento. Añádela a los archivos de un cuento.',
  'is.sound': 'Esto es un sonido, no un cuento. Añádelo a los archivos de un cuento.',
  'is.translation': 'Esto es una traducción, no un cuento. Añádela a los archivos de su cuento.',
  'is.video': 'Esto es un video, no un cuento.',
  'is.archive': 'Esto es un archivo comprimido que no es un zip (RAR, 7z o gzip). Descomprímelo primero.',
  'is.program': 'Esto es un programa, no un cuento.',
  'is.json': 'Esto es un archivo de datos (JSON), no un cuento.',
  'is.ink': 'Esto es un cuento de ink. De otros programas solo se importan los de Twine.',
  'is.twine-1': 'Esto es un cuento de Twine 1. Ábrelo en Twine 2 y expórtalo desde allí.',
  'is.scorm': 'Esto es un paquete SCORM hecho con otro programa: no tiene un guion dentro.',
  'is.page': 'Esto es una página web (HTML) que no tiene dentro un cuento nuestro ni de Twine.',
  'is.page-without-story':
    'Esta página muestra un cuento, pero no lleva su guion dentro. Abre el guion o su zip.',
};
