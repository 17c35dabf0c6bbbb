import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Settings } from '../settings/table.js';
import { StartupError } from '../terminal.js';

// Fifty ids of stories, each an encoded URL, do not fit in Node's 16 kB.
const OPTIONS = { maxHeaderSize: 64 * 1024, headersTimeout: 20_000, requestTimeout: 30_000 };

/** With a certificate there is no plain listener at all. */
function create({ 'tls.certificate': certificate, 'tls.key': key }: Settings): Server {
  if (!certificate) return createServer(OPTIONS);
  try {
    return createSecureServer({ ...OPTIONS, cert: readFileSync(certificate), key: readFileSync(key!) });
  } catch (error) {
    const { message } = error as Error;
    throw new StartupError({
      es: `tls.certificate y tls.key deben ser un certificado y su clave, en PEM y sin contraseña: ${message}`,
      en: `tls.certificate and tls.key must be a certificate and its key, in PEM and with no passphrase: ${message}`,
    });
  }
}

/** Takes the port, and writes it in the settings, since 0 asks for any. */
export async function listen(settings: Settings): Promise<Server> {
  const { host, port } = settings;
  const server = create(settings);
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? {
            es: `Otro programa usa el puerto ${port}. Ciérralo, o elige otro con --port.`,
            en: `Another program is using port ${port}. Close it, or choose another with --port.`,
          }
        : {
            es: `No se puede escuchar en host ${host}, port ${port} (${code}).`,
            en: `Cannot listen on host ${host}, port ${port} (${code}).`,
          },
    );
  }
  settings.port = (server.address() as AddressInfo).port;
  return server;
}
