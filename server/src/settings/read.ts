import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseLines } from 'dot-properties';
import { decodeText } from '../../../src/guion/decode.js';
import { quote, StartupError, type Bilingual } from '../terminal.js';
import type { Kind } from './kinds.js';
import { NEEDS, SETTINGS, type SettingName, type Settings } from './table.js';

const NAMES = Object.keys(SETTINGS) as SettingName[];

const problemAt = (place: string, { es, en }: Bilingual) =>
  new StartupError({ es: `${place}: ${es}`, en: `${place}: ${en}` });

function readValue(name: SettingName, text: string, place: string, folder: string): unknown {
  const kind: Kind<unknown> = SETTINGS[name].kind;
  const value = kind.read(text, folder);
  if (value !== undefined) return value;
  throw problemAt(place, {
    es: `${name} debe ser ${kind.expected.es}${kind.isSecret ? '' : `, y es ${quote(text)}`}.`,
    en: `${name} must be ${kind.expected.en}${kind.isSecret ? '' : `, and it is ${quote(text)}`}.`,
  });
}

/** Windows's "Copy as path" adds quotation marks, and so does whoever is used to a shell or a .env file. */
const unquoted = (value: string): string => (/^(".*"|'.*'|“.*”)$/.test(value) ? value.slice(1, -1) : value);

/** The settings that a properties file gives. One that is left empty keeps its default. */
export function readProperties(bytes: Uint8Array, path: string): Partial<Settings> {
  // Nobody doubles the backslashes of C:\certs\new.pem.
  const text = decodeText(bytes).replace(/\\(\\|u[\da-f]{4}|[:=#! \r\n])?/gi, (all, escape) =>
    escape ? all : '\\\\',
  );
  const given: Record<string, unknown> = {};
  for (const line of parseLines(text)) {
    if (!Array.isArray(line)) continue;
    const [key, value] = line.map((part) => part.trim()) as [string, string];
    if (!key && !value) continue;
    const name = NAMES.find((known) => known.toLowerCase() === key.toLowerCase());
    if (!name)
      throw problemAt(path, { es: `${quote(key)} no es un ajuste.`, en: `${quote(key)} is not a setting.` });
    const bare = unquoted(value);
    if (!bare) continue;
    if (name in given)
      throw problemAt(path, { es: `${name} está dos veces.`, en: `${name} is given twice.` });
    given[name] = readValue(name, bare, path, dirname(path));
  }
  return given;
}

function readFile(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw problemAt(path, { es: `no se puede leer (${code}).`, en: `cannot be read (${code}).` });
  }
}

/** The defaults, then the file, then the command's flags. */
export function readSettings(path: string | undefined, flags: { host?: string; port?: string }): Settings {
  const settings: Record<string, unknown> = Object.fromEntries(
    NAMES.map((name) => [name, SETTINGS[name].fallback]),
  );
  if (path) Object.assign(settings, readProperties(readFile(path), path));
  for (const name of ['host', 'port'] as const) {
    if (flags[name] !== undefined) settings[name] = readValue(name, flags[name], `--${name}`, '.');
  }
  for (const [name, needed] of NEEDS) {
    if (settings[name] && !settings[needed])
      throw problemAt(path!, {
        es: `${name} necesita también ${needed}.`,
        en: `${name} needs ${needed} too.`,
      });
  }
  return settings as Settings;
}
