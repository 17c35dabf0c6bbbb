// What `cuento-server` does besides serving. Each works beside a running server.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { spell } from '../../src/words/rules/model.js';
import { AcceptedWords } from './storage/accepted-words.js';
import { databasePath, migrate, type Database } from './storage/database.js';
import { quote, StartupError, translate } from './terminal.js';

function withDatabase(folder: string, use: (database: Database) => void): void {
  const path = databasePath(folder);
  if (!existsSync(path)) {
    throw new StartupError({
      es: `No existe ${path}. Indica con --data la carpeta del servidor.`,
      en: `There is no ${path}. Give the server’s folder with --data.`,
    });
  }
  const database = new Sqlite(path);
  try {
    migrate(database);
    use(database);
  } finally {
    database.close();
  }
}

/** Rooms are left out: their names and answers must not outlive them in a copy. */
function copyWithoutRooms(database: Database, path: string): void {
  database.prepare('VACUUM INTO ?').run(path);
  const copy = new Sqlite(path);
  copy.exec('DELETE FROM rooms; VACUUM');
  copy.close();
}

function backup(folder: string, [file]: string[]): void {
  const path = resolve(file!);
  if (existsSync(path))
    throw new StartupError({
      es: `${path} ya existe. Elige otro nombre.`,
      en: `${path} exists. Choose another name.`,
    });
  const draft = `${path}.${process.pid}.part`;
  withDatabase(folder, (database) => {
    try {
      copyWithoutRooms(database, draft);
      renameSync(draft, path);
    } catch (error) {
      rmSync(draft, { force: true });
      const { message } = error as Error;
      throw new StartupError({
        es: `No se puede escribir ${path}: ${message}`,
        en: `Cannot write ${path}: ${message}`,
      });
    }
  });
  console.log(translate({ es: `Copia guardada en ${path}`, en: `Backup written to ${path}` }));
}

function listWords(folder: string): void {
  withDatabase(folder, (database) => {
    for (const word of new AcceptedWords(database).all()) console.log(word);
  });
}

function forgetWord(folder: string, [word]: string[]): void {
  withDatabase(folder, (database) => {
    if (new AcceptedWords(database).remove(spell(word!))) return;
    throw new StartupError({
      es: `${quote(word!)} no es una de las palabras aceptadas.`,
      en: `${quote(word!)} is not one of the accepted words.`,
    });
  });
}

export const COMMANDS = new Map([
  ['backup', { argumentCount: 1, run: backup }],
  ['words', { argumentCount: 0, run: listWords }],
  ['forget', { argumentCount: 1, run: forgetWord }],
]);
