import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACK_FORMATS, packStory, type Packed } from '../../authoring/pack.js';
import { prepareStory, type PreparedStory } from '../../authoring/prepared-story.js';
import { packBook, paperLimits } from '../../sharing/book/book.js';
import { qrSheet } from '../../sharing/qr-sheet.js';
import { isReaderAddress, shareStory } from '../../sharing/share.js';
import type { Command, Invocation } from '../command.js';
import { replaceFile } from '../disk.js';
import { Refusal } from '../messages.js';
import { openStory } from '../open-story.js';
import { readDist } from '../package-root.js';
import { hasError, printReport, reportOn, warn } from '../report.js';
import { stderr, stdout } from '../terminal.js';

const FORMATS = [...PACK_FORMATS, 'book', 'link'] as const;
const MOST_NAMED = 5;

function formatOf(as: string | undefined, out = ''): (typeof FORMATS)[number] {
  const wanted = (as ?? /\.(zip|html)$/i.exec(out)?.[1])?.toLowerCase();
  const format = FORMATS.find((format) => format === wanted);
  if (!format) throw new Refusal('usage.format');
  return format;
}

const isSameFile = (a: string, b: string): boolean =>
  existsSync(b) && realpathSync.native(a) === realpathSync.native(b);

/** Prints the link. Given `--out`, it also gives the file to write: a sheet with its QR code, or the link itself. */
function share(story: PreparedStory, { option, messages }: Invocation): string | undefined {
  const { link, code, isTooLongForChats, leftOut, reach } = shareStory(story, option('reader')!);
  const wantsSheet = /\.html?$/i.test(option('out') ?? '');
  if (!link) throw new Refusal('link.too-long');
  if (wantsSheet && !code) throw new Refusal('link.no-code');
  const named = leftOut.slice(0, MOST_NAMED).join(', ') + (leftOut.length > MOST_NAMED ? '…' : '');
  if (leftOut.length) warn(messages, messages.say('link.files', named));
  if (isTooLongForChats) warn(messages, messages.say('link.chats', link.length));
  if (reach !== 'anywhere') warn(messages, messages.say(`reach.${reach}`, option('reader')!));
  stdout.line(link);
  if (option('out')) return wantsSheet ? qrSheet(code!, story) : `${link}\n`;
}

export const pack: Command = {
  options: { as: 'string', out: 'string', reader: 'string', force: 'boolean' },

  async run(invocation) {
    const { path, options, option, messages } = invocation;
    const as = formatOf(option('as'), option('out'));
    if (as === 'link' ? !isReaderAddress(option('reader') ?? '') : options.has('reader'))
      throw new Refusal('usage.reader');
    const opened = await openStory(path);
    const { file, guion, files } = opened;
    const report = await reportOn(opened, messages);
    printReport(stderr, messages, report);
    if (hasError(report.diagnostics)) return 1;
    const story = await prepareStory({ guion, name: opened.path, files });

    const save = (out: string, data: string | Packed['pieces']): void => {
      if (existsSync(out)) {
        const own = [file, ...story.paths.map((path) => join(dirname(file), path))];
        if (own.some((path) => isSameFile(out, path))) throw new Refusal('pack.own-file', out);
        if (!options.has('force')) throw new Refusal('exists', out);
      }
      replaceFile(out, data);
      (as === 'link' ? stderr : stdout).line(
        messages.say('pack.written', out, Math.ceil(statSync(out).size / 1000)),
      );
    };
    if (as === 'link') {
      const text = share(story, invocation);
      if (text) save(option('out')!, text);
      return 0;
    }

    const outside = story.paths.find((path) => path.startsWith('../'));
    if (outside) throw new Refusal('pack.outside', outside);
    for (const limit of as === 'book' ? paperLimits(story.inspection, messages.lang) : [])
      warn(messages, limit);
    const { pieces, fileName } = await (as === 'book'
      ? packBook(story, readDist)
      : packStory(story, as, readDist));
    save(option('out') || fileName, pieces);
    for (const address of story.addresses) stderr.line(messages.say('pack.web', address));
    if (as !== 'book' && !story.inspection.story.id) stdout.line(messages.say('pack.id', story.id));
    return 0;
  },
};
