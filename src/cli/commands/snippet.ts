import { basename } from 'node:path';
import { reachOf } from '../../authoring/reach.js';
import { snippetOf } from '../../authoring/snippet.js';
import type { CodeHints } from '../../files/code-hints.js';
import type { Command } from '../command.js';
import { Refusal } from '../messages.js';
import { openStory } from '../open-story.js';
import { readDist } from '../package-root.js';
import { hasError, printReport, reportOn, warn } from '../report.js';
import { stderr, stdout } from '../terminal.js';

export const snippet: Command = {
  options: { dist: 'string', at: 'string' },

  async run({ path, option, messages }) {
    const [dist, at] = [option('dist'), option('at')];
    if (!dist || !at) throw new Refusal('usage.addresses');
    const opened = await openStory(path);
    const report = await reportOn(opened, messages);
    printReport(stderr, messages, report);
    if (hasError(report.diagnostics)) return 1;

    const { file, guion, inspection, files } = opened;
    const hints = JSON.parse(new TextDecoder().decode(readDist('hints.json'))) as CodeHints;
    const html = snippetOf({
      guion,
      inspection,
      name: basename(file),
      paths: [...files.keys()],
      dist,
      at,
      hints,
    });
    for (const address of [dist, at]) {
      const reach = reachOf(address);
      if (reach !== 'anywhere') warn(messages, messages.say(`reach.${reach}`, address));
    }
    for (const line of html.split('\n')) stdout.line(line);
    return 0;
  },
};
