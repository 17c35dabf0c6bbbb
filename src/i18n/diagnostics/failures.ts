const es = {
  'not-found': 'No se encontró {0} (error {1}). Revisa la dirección, con sus mayúsculas y acentos.',
  'http-error': 'El servidor no entregó {0} (error {1}).',
  'connection-dropped': 'La conexión se cortó mientras llegaba {0}.',
  network: 'No se pudo conectar con el servidor de {0}. Revisa tu conexión.',
  timeout: 'El servidor de {0} tarda demasiado en responder. Revisa tu conexión.',
  'code-missing': 'No llegó una parte del cuento. Revisa tu conexión.',
  cors: 'El navegador no deja leer {0} desde otro sitio (CORS). Permite CORS en ese servidor, escribe el guion dentro de la página o usa «cuento pack».',
  'file-protocol':
    'El navegador no deja leer {0} desde una página abierta como archivo (file:). Publícalo en un servidor con CORS, escribe el guion dentro de la página o usa «cuento pack».',
  'mixed-content': 'Esta página usa https y el navegador no deja leer {0}. Usa una dirección https.',
  policy:
    'La política de seguridad de esta página (CSP, connect-src) no deja leer {0}. Permite esa dirección o escribe el guion dentro de la página.',
  'blob-blocked':
    'La política de seguridad de esta página (CSP) no deja mostrar los archivos de un zip. Permite blob: en img-src y media-src, o publica el cuento descomprimido.',
  'faulty-guion': 'El guion tiene errores; el primero está en la línea {0}.',
  'bad-save': 'Esto no es una lectura guardada, o está dañada.',
  'newer-save': 'Esta lectura se guardó con una versión más nueva y no se puede abrir aquí.',
  'other-story': 'Esta lectura guardada es de otro cuento.',
  unexpected: 'No se pudo cargar el cuento: {0}',
};

const en: typeof es = {
  'not-found': '{0} was not found (error {1}). Check the address, with its capitals and accents.',
  'http-error': 'The server did not hand over {0} (error {1}).',
  'connection-dropped': 'The connection dropped while {0} was arriving.',
  network: 'Could not reach the server of {0}. Check your connection.',
  timeout: 'The server of {0} is taking too long to answer. Check your connection.',
  'code-missing': 'Part of the story did not arrive. Check your connection.',
  cors: 'The browser forbids reading {0} from another site (CORS). Allow CORS on that server, put the guion inline in the page, or use “cuento pack”.',
  'file-protocol':
    'The browser forbids reading {0} from a page opened as a file (file:). Put it on a server with CORS, put the guion inline in the page, or use “cuento pack”.',
  'mixed-content': 'This page uses https, so the browser forbids reading {0}. Use an https address.',
  policy:
    'This page’s security policy (CSP, connect-src) forbids reading {0}. Allow that address, or put the guion inline in the page.',
  'blob-blocked':
    'This page’s security policy (CSP) forbids showing a zip’s files. Allow blob: in img-src and media-src, or publish the story unzipped.',
  'faulty-guion': 'The guion has errors; the first is on line {0}.',
  'bad-save': 'This is not a saved reading, or it is damaged.',
  'newer-save': 'This reading was saved by a newer version and cannot be opened here.',
  'other-story': 'This saved reading belongs to another story.',
  unexpected: 'The story could not be loaded: {0}',
};

const pt: typeof es = {
  'not-found': '{0} não foi encontrado (erro {1}). Confira o endereço, com as maiúsculas e os acentos.',
  'http-error': 'O servidor não entregou {0} (erro {1}).',
  'connection-dropped': 'A conexão caiu enquanto {0} chegava.',
  network: 'Não foi possível conectar ao servidor de {0}. Verifique a sua conexão.',
  timeout: 'O servidor de {0} está demorando demais para responder. Verifique a sua conexão.',
  'code-missing': 'Uma parte da história não chegou. Verifique a sua conexão.',
  cors: 'O navegador não deixa ler {0} a partir de outro site (CORS). Permita CORS nesse servidor, escreva o roteiro dentro da página ou use “cuento pack”.',
  'file-protocol':
    'O navegador não deixa ler {0} a partir de uma página aberta como arquivo (file:). Publique-o em um servidor com CORS, escreva o roteiro dentro da página ou use “cuento pack”.',
  'mixed-content': 'Esta página usa https, e o navegador não deixa ler {0}. Use um endereço https.',
  policy:
    'A política de segurança desta página (CSP, connect-src) não deixa ler {0}. Permita esse endereço ou escreva o roteiro dentro da página.',
  'blob-blocked':
    'A política de segurança desta página (CSP) não deixa mostrar os arquivos de um zip. Permita blob: em img-src e media-src, ou publique a história descompactada.',
  'faulty-guion': 'O roteiro tem erros; o primeiro está na linha {0}.',
  'bad-save': 'Isto não é uma leitura salva, ou está danificada.',
  'newer-save': 'Esta leitura foi salva com uma versão mais nova e não pode ser aberta aqui.',
  'other-story': 'Esta leitura salva é de outra história.',
  unexpected: 'Não foi possível carregar a história: {0}',
};

/** Why a story or a save did not open, by the code that `cuento-error` carries. */
export const FAILURES = { es, en, pt };
