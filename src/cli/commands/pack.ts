import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACK_FORMATS, packStory, type PackFormat } from '../../authoring/pack.js';
import { neededPaths } from '../../authoring/used-files.js';
import { isWebAddress } from '../../model/names.js';
import type { Command } from '../command.js';
import { replaceFile } from '../disk.js';
import { openStory } from '../open-story.js';
import { builtFile } from '../package-root.js';
import { hasError, printReport, reportOn } from '../report.js';
import { stderr, stdout } from '../terminal.js';
import { Refusal } from '../messages.js';

function formatOf(as: string | undefined, out = ''): PackFormat {
  const wanted = (as ?? /\.(zip|html)$/i.exec(out)?.[1])?.toLowerCase();
  const format = PACK_FORMATS.find((format) => format === wanted);
  if (!format) throw new Refusal('usage.format');
  return format;
}

const builtScript = (name: string): string => new TextDecoder().decode(readFileSync(builtFile(name)));

const isSameFile = (a: string, b: string): boolean =>
  existsSync(b) && realpathSync.native(a) === realpathSync.native(b);

export const pack: Command = {
  options: { as: 'string', out: 'string', force: 'boolean' },

  async run({ path, options, option, messages }) {
    const as = formatOf(option('as'), option('out'));
    const opened = await openStory(path);
    const { file, guion, files, inspection } = opened;
    const report = await reportOn(opened, messages);
    printReport(stderr, messages, report);
    if (hasError(report.diagnostics)) return 1;
    const used = neededPaths(inspection, [...files.keys()], opened.name);
    const outside = used.find((path) => path.startsWith('../'));
    if (outside) throw new Refusal('pack.outside', outside);

    const scripts = {
      player: as === 'zip' ? undefined : builtScript('cuento-all.js'),
      bridge: as === 'scorm' ? builtScript('cuento-scorm.js') : undefined,
    };
    const { bytes, fileName, addedId } = await packStory({ as, guion, name: opened.path, files, scripts });
    const out = option('out') || fileName;
    if (existsSync(out)) {
      const own = [file, ...used.map((path) => join(dirname(file), path))];
      if (own.some((path) => isSameFile(out, path))) throw new Refusal('pack.own-file', out);
      if (!options.has('force')) throw new Refusal('exists', out);
    }
    replaceFile(out, bytes);

    const named = new Set([inspection.story.folder ?? '', ...inspection.files.map(({ name }) => name)]);
    for (const address of [...named].filter(isWebAddress)) stderr.line(messages.say('pack.web', address));
    stdout.line(messages.say('pack.written', out, Math.ceil(bytes.length / 1000)));
    if (addedId) stdout.line(messages.say('pack.id', addedId));
    return 0;
  },
};
