import { stemOf } from '../art/cast.js';
import { ArtMatcher } from '../art/matcher.js';
import { foldersFor } from '../files/folders.js';
import { fileNameOf } from '../files/sorting.js';
import { problemAt } from '../guion/problem-at.js';
import type { Problem } from '../model/diagnostic.js';
import { hasImageExtension, IMAGE_EXTENSIONS } from '../model/image-types.js';
import { isMedia, isHeic } from '../model/media-types.js';
import { nameKey } from '../model/names.js';
import { isOnlyHeard } from '../model/voices.js';
import type { Inspection } from './inspect.js';
import type { FileUse } from './used-files.js';

/** The names that a player asks a server for when nobody has listed the files. */
function spellingsOf({ name, kind }: FileUse): string[] {
  const written = name.replaceAll('\\', '/').replace(/^\.\//, '');
  if (kind !== 'image' || hasImageExtension(name)) return [written];
  const stems = [written, written.toLowerCase(), nameKey(written)];
  return [written, ...stems.flatMap((stem) => IMAGE_EXTENSIONS.map((extension) => `${stem}.${extension}`))];
}

function causeOfAbsence({ name, kind, actor, isThing, line }: FileUse, { rawLines }: Inspection): string {
  // A name that a directive or an action brings in is surely no label of narration.
  if (actor && !actor.acts && !/^\s*[@(]/.test(rawLines[line - 1]!)) return 'speaker';
  if (actor || isThing) return 'actor';
  return /^http:/i.test(name) ? 'insecure' : /^([a-z]:[\\/]|file:)/i.test(name) ? 'absolute' : kind;
}

/** Files that are not there and have no built-in drawing, and files that a web server would not find by the name written. */
export function checkFiles(
  inspection: Inspection,
  uses: FileUse[],
  paths: string[],
  guionName: string,
): Problem[] {
  const { story } = inspection;
  const folders = foldersFor(guionName.normalize(), story.folder);
  const fileNames = (): string[] => paths.filter(isMedia).map((path) => fileNameOf(path).normalize());
  const drawn = (): string[] => [
    ...uses.flatMap(({ actor, path }) => (actor && path ? actor.name : [])),
    ...[...story.actors.values()].flatMap(({ name, image }) => (image ? name : [])),
  ];
  const art = new ArtMatcher(story);
  const spare = new Set(paths.filter(hasImageExtension));
  for (const { path } of uses) spare.delete(path!);
  const spareStems = new Set([...spare].map((path) => nameKey(stemOf(path))));
  // With `playa.jpg` at hand, a built-in beach is not what the author of `playa.png` meant.
  const isBuiltIn = ({ name, kind }: FileUse): boolean =>
    kind === 'image' && !name.includes(':') && !spareStems.has(nameKey(stemOf(name))) && !!art.forName(name);
  const photos = new Map(paths.filter(isHeic).map((path) => [nameKey(stemOf(path)), path]));
  const seenFolders = new Set(folders);
  const problems: Problem[] = [];

  for (const use of uses) {
    const { name, line, column, path, actor, isThing } = use;
    const report = (cause: string, values: string[], among?: Problem['among']): void => {
      const problem = problemAt(inspection, `missing-file.${cause}`, line, ...values);
      problems.push({ ...problem, column: actor || isThing ? problem.column : column, among });
    };
    const photo = isHeic(name) ? name : !path && photos.get(nameKey(stemOf(name)));
    if (photo) {
      report('heic', [name, fileNameOf(photo), stemOf(photo)]);
      continue;
    }
    if (!path) {
      if (isBuiltIn(use) || (actor && isOnlyHeard(name))) continue;
      report(causeOfAbsence(use, inspection), [name], actor ? drawn : isThing ? undefined : fileNames);
      continue;
    }
    const spellings = spellingsOf(use);
    const parts = path.normalize().split('/');
    const actual = parts.splice(-spellings[0]!.split('/').length).join('/');
    if (!spellings.includes(actual)) {
      if (actor || isThing) report(actor ? 'actor-spelling' : 'thing-spelling', [name, actual]);
      else report('spelling', [name, actual], () => [actual]);
    }
    const folder = parts.map((part) => `${part}/`).join('');
    if (seenFolders.has(folder)) continue;
    seenFolders.add(folder);
    report('folder-spelling', [folder, folders.find((other) => nameKey(other) === nameKey(folder))!]);
  }
  return problems;
}
