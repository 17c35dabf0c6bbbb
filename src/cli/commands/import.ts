import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { slugOf } from '../../authoring/slug.js';
import type { StoryFiles } from '../../authoring/used-files.js';
import { titleFromPath } from '../../files/folders.js';
import { importFile, refuseIfHuge, type ImportedStory } from '../../importing/import-file.js';
import { UniqueNames } from '../../authoring/unique-names.js';
import type { Command } from '../command.js';
import { isInside, listFiles, needFolder, replaceFile } from '../disk.js';
import { commandName, quoted, Refusal } from '../messages.js';
import { printReport } from '../report.js';
import { stderr, stdout } from '../terminal.js';

/** The file may lie in a huge folder, and a story's pictures are never far from it. */
const DEEPEST_FOLDER = 3;

const filesIn = (folder: string): StoryFiles => ({
  keys: () =>
    listFiles(folder, {
      within: realpathSync(folder),
      enters: (path) => path.split('/').length <= DEEPEST_FOLDER,
    }),
  get: (path) => readFileSync(join(folder, path)),
});

/** Each story of a library gets a folder of its own. */
function foldersOf(stories: ImportedStory[], out: string): string[] {
  const names = new UniqueNames([], '-');
  return stories.length > 1
    ? stories.map(({ name }) => join(out, names.take(slugOf(titleFromPath(name)))))
    : [out];
}

export const importStory: Command = {
  options: { out: 'string', force: 'boolean' },

  async run({ path, options, option, messages }) {
    const { lang, say } = messages;
    const stats = statSync(path);
    if (!stats.isFile()) throw new Refusal('EISDIR', path);
    refuseIfHuge(stats.size, lang);
    const stories = await importFile(readFileSync(path), {
      name: basename(path),
      lang,
      beside: filesIn(dirname(path)),
    });
    const out = option('out') || slugOf(titleFromPath(basename(path)));
    if (existsSync(out)) needFolder(out);

    const folders = foldersOf(stories, out);
    const written = stories.flatMap(({ text, files }, at) =>
      [['guion.txt', text] as const, ...files].map(
        ([name, data]) => [join(folders[at]!, name), data] as const,
      ),
    );
    for (const [file, data] of written) {
      const old = lstatSync(file, { throwIfNoEntry: false });
      if (!isInside(out, file) || (old && !old.isFile())) throw new Refusal('EEXIST', file);
      if (old && !options.has('force') && !readFileSync(file).equals(Buffer.from(data)))
        throw new Refusal('exists', file);
    }
    for (const [file, data] of written) replaceFile(file, data);

    stories.forEach(({ files, warnings }, at) => {
      const file = join(folders[at]!, 'guion.txt');
      printReport(stderr, messages, { file, rawLines: [], diagnostics: warnings });
      stdout.line(say('import.written', file, files.size, warnings.length));
    });
    stdout.line(say('new.next', commandName(), quoted(out)));
    return 0;
  },
};
