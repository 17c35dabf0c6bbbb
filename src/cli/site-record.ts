// The files that `cuento site` wrote in a folder, so that it may replace those and no others.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord, readJson } from '../files/json.js';
import { isInside, replaceFile } from './disk.js';
import { Refusal } from './messages.js';

const NAME = '.cuento-site.json';
const VERSION = 1;

/** Nothing if the folder is no site of ours. */
export function readSiteRecord(folder: string): string[] | undefined {
  const path = join(folder, NAME);
  const record = existsSync(path) ? readJson(readFileSync(path, 'utf8')) : undefined;
  if (!isRecord(record)) return;
  if (Number(record.version) > VERSION) throw new Refusal('index.newer', path);
  if (!Array.isArray(record.files)) return;
  return record.files.filter(
    (file): file is string => typeof file === 'string' && isInside(folder, join(folder, file)),
  );
}

export const writeSiteRecord = (folder: string, files: string[]): void =>
  replaceFile(join(folder, NAME), `${JSON.stringify({ version: VERSION, files }, null, 1)}\n`);
