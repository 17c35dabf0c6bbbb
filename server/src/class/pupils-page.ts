import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import { PUPILS_PAGE } from '../../../src/online/class-protocol.js';
import { serveSite } from '../http/site.js';

/** In lib/, beside the server's one file. */
const FOLDER = fileURLToPath(new URL('pupil', import.meta.url));
/** As a child may copy it from the board. */
const MISTYPED = new RegExp(`^/${PUPILS_PAGE}(/?)$`, 'i');

/** Serves the pupils' page, whichever site serves the rest. */
export function withPupilsPage(site: RequestListener): RequestListener {
  const serve = serveSite(FOLDER);
  return (request, response) => {
    const path = request.url!.split('?')[0]!;
    if (['', '.js'].some((end) => path === `/${PUPILS_PAGE}${end}`)) return serve(request, response);
    const [mistyped, slash] = MISTYPED.exec(path) ?? [];
    if (!mistyped) return site(request, response);
    response.writeHead(302, { location: (slash ? '../' : '') + PUPILS_PAGE }).end();
  };
}
