import { hasImageExtension, IMAGE_EXTENSIONS } from '../model/image-types.js';
import { nameKey } from '../model/names.js';
import { foldersFor } from './folders.js';
import type { FileKind } from '../model/parser.js';

export type { FileKind };

/** Finds a written file name, or an actor's, among known paths. They are relative to the guion's folder. */
export function fileMatcher(
  paths: Iterable<string>,
  { guionName = '', folder }: { guionName?: string; folder?: string } = {},
): (name: string, kind: FileKind) => string | undefined {
  const exact = new Set(paths);
  const loose = new Map([...exact].map((path) => [nameKey(path), path]));
  const folders = foldersFor(guionName, folder);

  return (written, kind) => {
    const name = written.replaceAll('\\', '/').replace(/^\.\//, '');
    const names =
      kind === 'image' && !hasImageExtension(name)
        ? [...IMAGE_EXTENSIONS.map((extension) => `${name}.${extension}`), name]
        : [name];
    for (const path of folders.flatMap((inside) => names.map((file) => inside + file))) {
      const found = exact.has(path) ? path : loose.get(nameKey(path));
      if (found) return found;
    }
  };
}
