#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { version } from '../package.json';
import { COMMANDS } from './commands.js';
import { greeting, USAGE } from './greeting.js';
import { refuseToServe } from './http/site.js';
import { readSettings } from './settings/read.js';
import { start } from './start.js';
import { printable, quote, StartupError, translate } from './terminal.js';

const STOP_PATIENCE_MS = 3000;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string', default: 'cuento-data' },
  config: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const misuse = (problem: string) =>
  new StartupError({ es: `${problem}\n\n${USAGE.es}`, en: `${problem}\n\n${USAGE.en}` });

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(printable((error as Error).message.split('. ')[0]!));
  }
}

async function serve(
  folder: string,
  flags: { config?: string; host?: string; port?: string },
): Promise<void> {
  const config = flags.config ?? [join(folder, 'server.properties')].find(existsSync);
  const settings = readSettings(config, flags);
  refuseToServe(settings.site, [folder, config, settings['tls.key']]);
  const stop = await start(settings, folder);
  // Colyseus leaves some of its calls to Redis unawaited, and an outage there must not end every game.
  process.on('unhandledRejection', (error) => console.error(error));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      setTimeout(() => process.exit(), STOP_PATIENCE_MS);
      void stop().finally(() => process.exit());
    });
  }
  console.log(greeting(settings, folder));
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [name, ...rest] = positionals;
  if (values.help) return console.log(translate(USAGE));
  if (values.version) return console.log(version);
  const folder = resolve(values.data);
  if (name === undefined) return serve(folder, values);
  const command = COMMANDS.get(name);
  if (command?.argumentCount === rest.length) return command.run(folder, rest);
  const typed = quote(positionals.join(' '));
  throw misuse(
    translate({ es: `${typed} no es una orden completa.`, en: `${typed} is not a whole command.` }),
  );
}

main().catch((error) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
