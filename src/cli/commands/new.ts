import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { slugOf } from '../../authoring/slug.js';
import type { Command } from '../command.js';
import { needFolder } from '../disk.js';
import { inPackage } from '../package-root.js';
import { STARTER_ART, STARTERS } from '../../authoring/starter.js';
import { printable, stdout } from '../terminal.js';
import { commandName, quoted, Refusal } from '../messages.js';

export const create: Command = {
  options: {},

  async run({ path, messages }) {
    const name =
      printable(basename(resolve(path)))
        .replace(/[-_\s]+/g, ' ')
        .trim() || 'Cuento';
    const title = name.replace(/^./u, (initial) => initial.toUpperCase());
    const guion = STARTERS[messages.lang](title, `${slugOf(name)}-${randomBytes(4).toString('hex')}`);
    const files = new Map<string, string | Uint8Array>([[join(path, 'guion.txt'), guion]]);
    for (const file of STARTER_ART.files)
      files.set(join(path, file), readFileSync(inPackage(STARTER_ART.folder, file)));

    if (existsSync(path)) needFolder(path);
    const taken = [...files.keys()].find((file) => lstatSync(file, { throwIfNoEntry: false }));
    if (taken) throw new Refusal('EEXIST', taken);
    mkdirSync(path, { recursive: true });
    for (const [file, data] of files) writeFileSync(file, data, { flag: 'wx' });
    stdout.line(messages.say('new.done', join(path, 'guion.txt')));
    stdout.line(messages.say('new.next', commandName(), quoted(path)));
    return 0;
  },
};
