#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { explain } from '../i18n/diagnostics/explain.js';
import { suggest } from '../i18n/diagnostics/suggest.js';
import { ImportRefusal } from '../importing/refusal.js';
import { StoryFault } from '../model/diagnostic.js';
import { readInvocation, type Command } from './command.js';
import { check } from './commands/check.js';
import { importStory } from './commands/import.js';
import { index } from './commands/index.js';
import { create } from './commands/new.js';
import { pack } from './commands/pack.js';
import { play } from './commands/play.js';
import { serve } from './commands/serve.js';
import { site } from './commands/site.js';
import { snippet } from './commands/snippet.js';
import { strings } from './commands/strings.js';
import { pathMeant } from './disk.js';
import { packageVersion } from './package-root.js';
import { stderr, stdout } from './terminal.js';
import { commandName, isWordKey, localeLanguage, Refusal, messagesIn, type Messages } from './messages.js';

const COMMANDS = new Map<string, Command>(
  Object.entries({
    play,
    check,
    index,
    new: create,
    serve,
    pack,
    strings,
    import: importStory,
    site,
    snippet,
  }),
);
const BAD_USAGE = 2;

/** Why a command stopped, in its user's words. What is a fault of this program is thrown on. */
async function causeOf(error: unknown, { say, lang }: Messages): Promise<string> {
  if (error instanceof Refusal) return say(error.key, ...error.values);
  if (error instanceof ImportRefusal) return error.message;
  if (error instanceof StoryFault) {
    const [diagnostic] = await explain([error.problem], { features: [] }, lang);
    return `${diagnostic!.code}: ${diagnostic!.message}`;
  }
  const { code = '', syscall, path = '', dest, message } = error as NodeJS.ErrnoException & { dest?: string };
  if (!syscall) throw error;
  const meant = code === 'ENOENT' && pathMeant(path);
  if (meant) return `${say(code, path)} ${say('did-you-mean', meant)}`;
  const key = /^(EPERM|EROFS)$/.test(code) ? 'EACCES' : code;
  return isWordKey(key) && (path || key !== 'EACCES') ? say(key, dest ?? path) : say('system-error', message);
}

async function main(args: string[]): Promise<number> {
  const { values, tokens } = parseArgs({
    args,
    options: { lang: { type: 'string' } },
    strict: false,
    tokens: true,
  });
  const [first, second] = tokens.filter((token) => token.kind === 'positional');
  const name = (first?.value === 'help' ? second : first)?.value;
  // For `strings`, the language is the translation's and says nothing of who is typing.
  const messages = messagesIn(
    typeof values.lang === 'string' && name !== 'strings' ? values.lang : localeLanguage(),
  );
  const command = COMMANDS.get(name ?? '');

  try {
    if (values.version || values.v) {
      stdout.line(packageVersion());
      return 0;
    }
    if (name !== undefined && !command) throw new Refusal('usage.command', name);
    if (command && !values.help && !values.h && first?.value !== 'help') {
      return await command.run(readInvocation(args.toSpliced(first!.index, 1), command, messages));
    }
    const topic = `help.${name}`;
    const { say } = typeof values.lang === 'string' ? messagesIn(values.lang) : messages;
    for (const line of say(isWordKey(topic) ? topic : 'help').split('\n')) stdout.line(line);
    return 0;
  } catch (error) {
    stderr.line(['red', 'cuento: '], await causeOf(error, messages));
    if (!(error instanceof Refusal && error.key.startsWith('usage.'))) return 1;
    const meant = !command && suggest(name ?? '', COMMANDS.keys());
    stderr.line(
      meant
        ? messages.say('did-you-mean', meant)
        : messages.say('see-help', commandName() + (command ? ` ${name}` : '')),
    );
    return BAD_USAGE;
  }
}

// As with `cuento play … | head`: nobody is reading any more.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
