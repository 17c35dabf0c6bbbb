import { once } from 'node:events';
import { statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import type { Command } from '../command.js';
import { previewServer } from '../preview.js';
import { stderr, stdout } from '../terminal.js';
import { Refusal } from '../messages.js';

const USUAL_PORT = 4747;
const LOOPBACK = '127.0.0.1';

export const serve: Command = {
  options: { port: 'string' },

  async run({ path, option, messages }) {
    const asked = option('port');
    if (asked !== undefined && !(/^\d+$/.test(asked) && +asked < 65_536)) throw new Refusal('usage.port');
    if (!statSync(path).isDirectory()) throw new Refusal('serve.file', path);
    const server = previewServer(path, messages, (message) => stderr.line(['yellow', message]));
    const listen = (port: number): Promise<unknown> => once(server.listen(port, LOOPBACK), 'listening');
    await (asked ? listen(+asked) : listen(USUAL_PORT).catch(() => listen(0)));

    const { port } = server.address() as AddressInfo;
    stdout.line(['bold', messages.say('serve.ready', `http://${LOOPBACK}:${port}/`)]);
    stdout.line(messages.say('serve.stop'));
    return 0;
  },
};
