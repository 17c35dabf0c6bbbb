import { join } from 'node:path';
import { isMedia } from '../model/media-types.js';
import { nameKey } from '../model/names.js';
import { listFiles } from './disk.js';

/** A file's name without its folder and extension, as names are matched. */
const stemOf = (path: string): string => nameKey(path.replace(/^.*[/\\]/, '').replace(/\.\w+$/, ''));

function grouped(paths: string[], keyOf: (path: string) => string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const key = keyOf(path);
    if (!groups.get(key)?.push(path)) groups.set(key, [path]);
  }
  return groups;
}

/** Some files, with the ways to pick among them that do not go through them all. */
export class Listing {
  private stems?: Map<string, string[]>;
  private mediaFiles?: string[];

  constructor(readonly paths: string[]) {}

  get media(): string[] {
    return (this.mediaFiles ??= this.paths.filter(isMedia));
  }

  /** The files that a name in a guion could stand for, with or without its extension. */
  named(name: string): string[] {
    const stems = (this.stems ??= grouped(this.paths, stemOf));
    return [stemOf(name), stemOf(`${name}.x`)].flatMap((stem) => stems.get(stem) ?? []);
  }
}

/** Reads each folder once, however many guiones share it. It does not see later changes. */
export class FolderListings {
  private readonly tops = new Map<string, { files: Listing; folders: Map<string, string[]> }>();
  private readonly inner = new Map<string, Listing>();

  /** Links that lead out of the real path `within` are not followed. */
  constructor(private readonly within?: string) {}

  /** The files right in a folder, then all those under each of its folders that has one of these names. */
  in(folder: string, names: string[]): Listing[] {
    const { files, folders } = this.top(folder);
    const wanted = [...new Set(names.map(nameKey))].flatMap((key) => folders.get(key) ?? []);
    return [files, ...wanted.map((name) => this.under(folder, name))];
  }

  private top(folder: string) {
    let top = this.tops.get(folder);
    if (!top) {
      const folders: string[] = [];
      const files = listFiles(folder, { within: this.within, enters: (name) => !folders.push(name) });
      this.tops.set(folder, (top = { files: new Listing(files), folders: grouped(folders, nameKey) }));
    }
    return top;
  }

  private under(folder: string, name: string): Listing {
    const path = join(folder, name);
    const listing =
      this.inner.get(path) ??
      new Listing(listFiles(path, { within: this.within }).map((file) => `${name}/${file}`));
    this.inner.set(path, listing);
    return listing;
  }
}
