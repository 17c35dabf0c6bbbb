import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { dirname, join, relative } from 'node:path';
import { encodePath } from '../files/locator.js';
import { listFiles } from './disk.js';
import { FolderListings } from './folder-listings.js';
import { indexFolder } from './index-folder.js';
import { openStory } from './open-story.js';
import { builtFile } from './package-root.js';
import { libraryPage, READER, STAMP, storyPage } from './preview-pages.js';
import { fileUnder, sendFile } from './send-file.js';
import type { Messages } from './messages.js';

/** Changes whenever a file in the folder does. */
function stampOf(root: string): string {
  const digest = createHash('sha1');
  for (const path of listFiles(root, { within: root })) {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    digest.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return digest.digest('hex');
}

/** A server of a folder's library, which gives out that folder and the reader's own files, and nothing else. */
export function previewServer(folder: string, messages: Messages, warn: (message: string) => void): Server {
  const root = realpathSync(folder);
  const reader = realpathSync(dirname(builtFile('cuento.js')));

  /** The library, unless the address names a file that is there. */
  async function pageFor(src: string | null): Promise<string> {
    const stamp = stampOf(root);
    const file = src && fileUnder(root, src);
    if (!file) return libraryPage(messages, stamp);
    return storyPage(
      `/${encodePath(relative(root, file))}`,
      await openStory(file, { listings: new FolderListings(root) }),
      messages,
      stamp,
    );
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const send = (type: string, body: string): unknown =>
      response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
    // Another site's name may be made to point at this computer, but its requests still carry that name.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/i.test(request.headers.host ?? ''))
      return response.writeHead(403).end();
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();

    const path = request.url!.replace(/\?.*/, '');
    if (path === '/')
      return send('text/html', await pageFor(new URLSearchParams(request.url!.slice(1)).get('cuento')));
    if (path === STAMP) return send('text/plain', stampOf(root));
    if (path === '/index.json') {
      return send(
        'application/json',
        JSON.stringify(await indexFolder(root, { messages, warn, force: true, within: root })),
      );
    }
    const file = path.startsWith(READER)
      ? fileUnder(reader, path.slice(READER.length))
      : fileUnder(root, path);
    return file ? sendFile(file, request, response) : response.writeHead(404).end();
  }

  return createServer((request, response) => {
    response.setHeader('cache-control', 'no-store');
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('cross-origin-resource-policy', 'same-origin');
    answer(request, response).catch((error: Error) => {
      if (response.headersSent) return response.destroy();
      warn(error.message);
      response.writeHead(500).end();
    });
  });
}
