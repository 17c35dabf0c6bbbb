import { statSync } from 'node:fs';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { Command } from '../command.js';
import { findGuiones } from '../disk.js';
import { FolderListings } from '../folder-listings.js';
import { openStory } from '../open-story.js';
import { printReport, reportOn } from '../report.js';
import { stdout } from '../terminal.js';

export const check: Command = {
  options: { json: 'boolean', strict: 'boolean' },
  takesManyPaths: true,

  async run({ paths, options, messages }) {
    const guiones = new Set(
      paths.flatMap((path) => (statSync(path).isDirectory() ? findGuiones(path) : path)),
    );
    const all: (Diagnostic & { file: string })[] = [];
    const listings = new FolderListings();
    for (const file of guiones) {
      const report = await reportOn(await openStory(file, { listings }), messages);
      if (!options.has('json')) printReport(stdout, messages, report);
      for (const diagnostic of report.diagnostics) all.push({ file, ...diagnostic });
    }

    const errors = all.filter(({ severity }) => severity === 'error').length;
    if (options.has('json')) stdout.json(all, 2);
    else if (all.length)
      stdout.line(messages.say('check.summary', guiones.size, errors, all.length - errors));
    else stdout.line(['green', messages.say('check.clean', guiones.size)]);
    return (options.has('strict') ? all.length : errors) ? 1 : 0;
  },
};
