import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { hasScene, isClutter, isReadme, isTextFile } from '../files/sorting.js';
import { piecesOf, type Content } from '../files/write-zip.js';
import { suggest } from '../i18n/diagnostics/suggest.js';
import { MAX_GUION_BYTES } from '../model/limits.js';
import { Refusal } from './messages.js';

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function needFolder(path: string): void {
  if (!fs.statSync(path).isDirectory()) throw new Refusal('ENOTDIR', path);
}

/** The path beside a missing one that its user may mean. Windows hides extensions, so `guion.txt.txt` is common. */
export function pathMeant(missing: string): string | undefined {
  const [folder, name] = [dirname(missing), basename(missing)];
  try {
    const names = fs.readdirSync(folder).filter((other) => other !== name && !isClutter(other));
    const meant = names.find((other) => other.replace(/\.\w+$/, '') === name) ?? suggest(name, names);
    return meant && join(folder, meant);
  } catch {
    // The folder is missing too.
  }
}

export interface WalkOptions {
  /** Whether to look into a folder, given its path from the start. */
  enters?(path: string): boolean;
  /** Links that lead out of this real path are not followed. */
  within?: string;
}

/** The files under a folder, sorted, as paths with `/`. Clutter and whatever cannot be read are left out. */
export function listFiles(folder: string, { enters, within }: WalkOptions = {}): string[] {
  const walk = (path: string, above: string[]): string[] => {
    try {
      const real = fs.realpathSync(join(folder, path));
      if (above.includes(real) || (within && !isInside(within, real))) return [];
      const stats = fs.statSync(real);
      if (!stats.isDirectory()) return stats.isFile() ? [path] : [];
      if (path && enters && !enters(path)) return [];
      return fs
        .readdirSync(real)
        .filter((name) => !isClutter(name))
        .flatMap((name) => walk(path ? `${path}/${name}` : name, [...above, real]));
    } catch {
      return [];
    }
  };
  return walk('', []).sort();
}

/** A file's bytes, up to one past the limit, so that a huge one is refused without being read. */
export function readUpTo(path: string, limit = MAX_GUION_BYTES): Uint8Array {
  if (fs.statSync(path).size <= limit) return fs.readFileSync(path);
  const bytes = new Uint8Array(limit + 1);
  const file = fs.openSync(path, 'r');
  try {
    fs.readSync(file, bytes);
  } finally {
    fs.closeSync(file);
  }
  return bytes;
}

export const isMainGuion = (path: string): boolean => /^gui[oó]n\.txt$/i.test(basename(path).normalize());

/** A `guion.txt` counts even without a scene, so that its author hears what is wrong with it. */
export const isGuion = (path: string): boolean =>
  isTextFile(path) && !isReadme(basename(path)) && (isMainGuion(path) || hasScene(readUpTo(path)));

export function findGuiones(folder: string): string[] {
  const found = listFiles(folder)
    .map((path) => join(folder, path))
    .filter(isGuion);
  if (!found.length) throw new Refusal('no-guion', folder);
  return found;
}

/** Writes all or nothing, so that a full disk never leaves half of an author's file. */
export function replaceFile(path: string, data: string | Content): void {
  const exists = fs.existsSync(path);
  const target = exists ? fs.realpathSync(path) : path;
  if (exists && !fs.statSync(target).isFile()) throw new Refusal('EISDIR', path);
  fs.mkdirSync(dirname(target), { recursive: true });
  fs.accessSync(exists ? target : dirname(target), fs.constants.W_OK);
  const draft = join(dirname(target), `.${randomUUID()}`);
  try {
    const file = fs.openSync(draft, 'wx', exists ? fs.statSync(target).mode : undefined);
    try {
      for (const piece of typeof data === 'string' ? [data] : piecesOf(data)) fs.writeFileSync(file, piece);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
