import { parseArgs } from 'node:util';
import { Refusal, type Messages } from './messages.js';

type OptionKinds = Record<string, 'string' | 'boolean'>;

export interface Invocation {
  /** The first of `paths`. */
  path: string;
  paths: string[];
  /** Every value of each option that was given; none for a switch. */
  options: Map<string, string[]>;
  option(name: string): string | undefined;
  messages: Messages;
}

export interface Command {
  options: OptionKinds;
  takesManyPaths?: boolean;
  /** Gives the exit status. */
  run(invocation: Invocation): Promise<number>;
}

const isLanguage = (code: string): boolean => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(code);

/** Node's own checks speak English only, so its tokens are checked here. */
export function readInvocation(args: string[], command: Command, messages: Messages): Invocation {
  const kinds = new Map(Object.entries(command.options)).set('lang', 'string');
  const config = Object.fromEntries([...kinds].map(([name, type]) => [name, { type }]));
  const { tokens, positionals: paths } = parseArgs({ args, options: config, strict: false, tokens: true });
  const options = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!kinds.has(name)) throw new Refusal('usage.option', rawName);
    if (kinds.get(name) === 'boolean') {
      if (value !== undefined) throw new Refusal('usage.no-value', rawName);
    } else if (value === undefined || (!token.inlineValue && value.startsWith('--'))) {
      throw new Refusal('usage.value', rawName);
    }
    if (name === 'lang' && !isLanguage(value!)) throw new Refusal('usage.language');
    options.set(name, (options.get(name) ?? []).concat(value ?? []));
  }
  if (!paths[0]) throw new Refusal('usage.no-path');
  if (paths.length > 1 && !command.takesManyPaths) throw new Refusal('usage.extra', paths[1]!);
  return { path: paths[0], paths, options, option: (name) => options.get(name)?.at(-1), messages };
}
