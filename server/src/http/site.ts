import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { quote, StartupError } from '../terminal.js';

/** Beside lib/, which is one file. */
const DEMO = fileURLToPath(new URL('../site', import.meta.url));

const notFound: RequestListener = (_, response) =>
  response.writeHead(404, { 'content-type': 'text/plain; charset=utf-8' }).end('404');

/** Serves a folder's files, as they are at each request. Those whose name starts with a dot stay hidden. */
export function serveSite(folder = DEMO): RequestListener {
  if (!existsSync(folder)) return notFound;
  const serve = sirv(folder, { dev: true, etag: true, gzip: true });
  return (request, response) => {
    if (/(\/|\\|%2f|%5c)(\.|%2e)|%00/i.test(request.url!.split('?')[0]!)) return notFound(request, response);
    try {
      serve(request, response, () => notFound(request, response));
    } catch {
      if (response.headersSent) response.destroy();
      else notFound(request, response);
    }
  };
}

/** Stops the server from handing out its own database, passwords or key. */
export function refuseToServe(site: string | undefined, privatePaths: (string | undefined)[]): void {
  const asFolder = (path: string): string => resolve(path).replace(/[\\/]?$/, sep);
  const exposed = site && privatePaths.find((path) => path && asFolder(path).startsWith(asFolder(site)));
  if (!exposed) return;
  throw new StartupError({
    es: `${quote(exposed)} está dentro de site, y cualquiera podría descargarlo. Ponlo en otra carpeta.`,
    en: `${quote(exposed)} is inside site, so anybody could download it. Move it to another folder.`,
  });
}
