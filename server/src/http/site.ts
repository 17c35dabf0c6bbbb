import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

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
