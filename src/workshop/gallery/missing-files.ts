import { usedFiles } from '../../authoring/used-files.js';
import { fileMatcher } from '../../files/match.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { Analysis } from '../story/analysis.js';
import type { LibraryFile } from './library.js';

interface Offer {
  /** As the guion writes it: a file's name, or an actor's. */
  name: string;
  line: number;
  file: LibraryFile;
}

/** The files that a story lacks and the library has. Of two with one name, the first story's. */
function offersFor(analysis: Analysis, paths: string[], library: LibraryFile[]): Offer[] {
  const byName = new Map([...library].reverse().map((it) => [it.file, it]));
  const match = fileMatcher(byName.keys());
  return usedFiles(analysis, paths, 'guion.txt').flatMap(({ name, line, kind, path, actor }) => {
    const file = !path && byName.get(match(name, kind) ?? '');
    // A speaker called Playa is not played by a beach.
    return file && !(actor && file.kind === 'backgrounds') ? { name, line, file } : [];
  });
}

export const isMissingFile = ({ code }: Diagnostic): boolean => code === 'missing-file';

const known = new WeakMap<Analysis, { library: LibraryFile[]; offers: Offer[] }>();

/** The library's file that a diagnostic misses. */
export function libraryFileFor(
  diagnostic: Diagnostic,
  analysis: Analysis,
  paths: Iterable<string>,
  library?: LibraryFile[],
): LibraryFile | undefined {
  if (!library || !isMissingFile(diagnostic)) return;
  if (known.get(analysis)?.library !== library)
    known.set(analysis, { library, offers: offersFor(analysis, [...paths], library) });
  // One line may lack an actor's picture and a sound, each with a diagnostic of its own.
  return known
    .get(analysis)!
    .offers.find(({ name, line }) => diagnostic.line === line && diagnostic.message.includes(name))?.file;
}
