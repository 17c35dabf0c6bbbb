import { join } from 'node:path';
import type { Command } from '../command.js';
import { replaceFile } from '../disk.js';
import { indexFolder } from '../index-folder.js';
import { warn } from '../report.js';
import { stdout, toJson } from '../terminal.js';

export const index: Command = {
  options: { force: 'boolean' },

  async run({ path, options, messages }) {
    const made = await indexFolder(path, {
      messages,
      warn: (text) => warn(messages, text),
      force: options.has('force'),
    });
    const file = join(path, 'index.json');
    replaceFile(file, `${toJson(made, 2)}\n`);
    stdout.line(messages.say('index.written', file, made.stories.length));
    return 0;
  },
};
