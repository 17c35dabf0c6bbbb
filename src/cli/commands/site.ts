import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { pagePieces } from '../../authoring/page.js';
import { prepareStory } from '../../authoring/prepared-story.js';
import { titleFromPath } from '../../files/folders.js';
import { libraryBody, LIBRARY_STYLE } from '../../sharing/library-page.js';
import { sharingWords } from '../../sharing/words.js';
import type { Command } from '../command.js';
import { isInside, listFiles, needFolder, replaceFile } from '../disk.js';
import { FolderListings } from '../folder-listings.js';
import type { IndexEntry } from '../index-file.js';
import { indexFolder, localPath } from '../index-folder.js';
import { Refusal, type Messages } from '../messages.js';
import { isZip, openStory } from '../open-story.js';
import { builtFile, inPackage } from '../package-root.js';
import { hasError, printReport, reportOn, warn } from '../report.js';
import { readSiteRecord, writeSiteRecord } from '../site-record.js';
import { stderr, stdout, toJson } from '../terminal.js';

const PAGES = ['leer.html', 'taller.html', 'icono.svg'];

/** The paths that an index's story needs, from the folder; nothing if it has an error. Other files are private. */
async function pathsOf(
  entry: IndexEntry,
  root: string,
  listings: FolderListings,
  messages: Messages,
): Promise<string[] | undefined> {
  const [src, cover] = [entry.src, entry.cover].map((address) => localPath(`${address ?? ''}`));
  if (!src) return [];
  const opened = await openStory(join(root, src), { listings });
  const report = await reportOn(opened, messages);
  if (hasError(report.diagnostics)) return void printReport(stderr, messages, report);
  const used = isZip(src) ? [] : (await prepareStory({ ...opened, name: opened.path })).paths;
  if (entry.files) entry.files = used;
  const paths = [
    src,
    ...(cover && existsSync(join(root, cover)) ? [cover] : []),
    ...used.map((path) => join(dirname(src), path)),
  ];
  const outside = paths.find((path) => !isInside(root, realpathSync(join(root, path))));
  if (outside) throw new Refusal('pack.outside', outside);
  return paths;
}

export const site: Command = {
  options: { out: 'string', title: 'string', force: 'boolean' },

  async run({ path, options, option, messages }) {
    const out = option('out');
    if (!out) throw new Refusal('usage.out');
    needFolder(path);
    if (existsSync(out)) needFolder(out);
    const [root, target] = [realpathSync(path), existsSync(out) ? realpathSync(out) : resolve(out)];
    if (isInside(target, root)) throw new Refusal('site.own-folder', out);
    const before = readSiteRecord(out);
    if (
      !before &&
      existsSync(out) &&
      readdirSync(out).some((name) => name[0] !== '.') &&
      !options.has('force')
    )
      throw new Refusal('exists', out);

    const skipped = isInside(root, target) ? relative(root, target).replaceAll(sep, '/') : undefined;
    const index = await indexFolder(root, {
      messages,
      within: root,
      skipped,
      warn: (text) => warn(messages, text),
    });
    if (!index.stories.length) throw new Refusal('no-guion', path);
    const dist = dirname(builtFile('cuento.js'));
    const copies = new Map([
      ...listFiles(dist).map((file) => [`dist/${file}`, join(dist, file)] as const),
      ...PAGES.map((page) => [page, inPackage('demo', page)] as const),
    ]);
    const listings = new FolderListings(root);
    let hasFaults = false;
    for (const entry of index.stories) {
      const paths = await pathsOf(entry, root, listings, messages);
      hasFaults ||= !paths;
      for (const file of paths ?? []) copies.set(`cuentos/${file.replaceAll(sep, '/')}`, join(root, file));
    }
    if (hasFaults) return 1;

    const title =
      option('title') ??
      (titleFromPath(`${basename(root)}.`).replace(/^./u, (first) => first.toUpperCase()) || 'Cuentos');
    const aside = `<a href="taller.html">${sharingWords(messages.lang).write}</a>`;
    const body = [
      ...libraryBody(title, { src: 'cuentos/', aside, workshop: 'taller.html' }),
      '<script src="dist/cuento.js" async></script>',
    ];
    const made = new Map([
      ['index.html', pagePieces(title, messages.lang, body, LIBRARY_STYLE)],
      ['cuentos/index.json', [Buffer.from(`${toJson(index, 2)}\n`)]],
    ] as [string, Iterable<Uint8Array>][]);
    const written = new Set([...copies.keys(), ...made.keys()]);
    writeSiteRecord(out, [...new Set([...(before ?? []), ...written])]);
    for (const [file, from] of copies) replaceFile(join(out, file), readFileSync(from));
    for (const [file, pieces] of made) replaceFile(join(out, file), pieces);
    // A story that its author took away must not stay published.
    for (const file of before ?? []) if (!written.has(file)) rmSync(join(out, file), { force: true });
    writeSiteRecord(out, [...written]);
    stdout.line(messages.say('site.written', out, index.stories.length));
    return 0;
  },
};
