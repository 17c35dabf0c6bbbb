// `npm start`: the demo, with the built dist/ and the stories at the addresses that the static site has.
// CUENTOS names another folder of stories.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import { defineConfig, type Connect, type Plugin } from 'vite';
import { fileUnder, sendFile } from './src/cli/send-file.js';

const project = realpathSync(import.meta.dirname);

// Vite bundles what a config imports, and would lose the features' files, which are imported by computed names.
const indexer = pathToFileURL(join(project, 'src/cli/index-folder.ts')).href;
const { indexFolder } = (await tsImport(indexer, indexer)) as typeof import('./src/cli/index-folder.js');

/** A folder's files as they are, with none of Vite's transforms. */
const filesIn =
  (folder: string): Connect.NextHandleFunction =>
  (request, response, next) => {
    const file = fileUnder(folder, request.url!.replace(/\?.*/, ''));
    response.setHeader('cache-control', 'no-store');
    if (!file) return void response.writeHead(404).end();
    sendFile(file, request, response).catch((error) => response.headersSent || next(error));
  };

/** The index is made for each request, so a guion dropped into the folder appears with no other step. */
function library(folder: string): Plugin {
  return {
    name: 'cuento-library',
    configureServer({ middlewares, watcher, ws, config }) {
      middlewares.use('/cuentos/index.json', (_, response, next) => {
        indexFolder(folder, { force: true, warn: (message) => config.logger.warn(message) }).then((index) => {
          response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
          response.end(JSON.stringify(index));
        }, next);
      });
      middlewares.use('/cuentos', filesIn(folder));
      // Vite serves its public folder, dist/, from the root.
      middlewares.use((request, _, next) => {
        request.url = request.url!.replace(/^\/dist\//, '/');
        next();
      });
      watcher.add(folder).on('all', (_, path) => path.startsWith(folder) && ws.send({ type: 'full-reload' }));
    },
  };
}

export default defineConfig({
  root: join(project, 'demo'),
  appType: 'mpa',
  publicDir: join(project, 'dist'),
  optimizeDeps: { noDiscovery: true },
  plugins: [library(realpathSync(process.env.CUENTOS ?? join(project, 'cuentos')))],
});
