#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { greeting } from './greeting.js';
import { readSettings } from './settings/read.js';
import { start } from './start.js';
import { StartupError } from './terminal.js';

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  data: { type: 'string', default: 'cuento-data' },
  config: { type: 'string' },
} as const;

async function main(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  const folder = resolve(values.data);
  const settings = readSettings(
    values.config ?? [join(folder, 'server.properties')].find(existsSync),
    values,
  );
  const stop = await start(settings, folder);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => stop().finally(() => process.exit()));
  console.log(greeting(settings, folder));
}

main().catch((error) => {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
});
