import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { StartupError } from '../terminal.js';
import { MIGRATIONS } from './migrations.js';

export type { Database };

export const databasePath = (folder: string): string => join(folder, 'cuento.sqlite');

export function migrate(database: Database, migrations = MIGRATIONS): void {
  const upgrade = database.transaction(() => {
    const version = database.pragma('user_version', { simple: true }) as number;
    if (version > migrations.length) {
      throw new StartupError({
        es: `${database.name} es de un servidor más nuevo (versión ${version}). No se ha tocado: actualiza el servidor.`,
        en: `${database.name} is from a newer server (version ${version}). It is untouched: update the server.`,
      });
    }
    if (version === migrations.length) return;
    for (const sql of migrations.slice(version)) database.exec(sql);
    database.pragma(`user_version = ${migrations.length}`);
  });
  // Two processes may start at once.
  upgrade.immediate();
}

export function openDatabase(folder: string, journal: 'wal' | 'delete' = 'wal'): Database {
  const path = databasePath(folder);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const database = new Sqlite(path);
    migrate(database);
    database.pragma(`journal_mode = ${journal}`);
    // A commit is with the operating system before it is acknowledged, so killing the process loses nothing.
    database.pragma('synchronous = NORMAL');
    // An expired room's names must not linger in free pages.
    database.pragma('secure_delete = ON');
    return database;
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const { message } = error as Error;
    throw new StartupError({
      es: `No se puede abrir ${path}: ${message}`,
      en: `Cannot open ${path}: ${message}`,
    });
  }
}
