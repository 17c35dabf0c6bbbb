// Variables where the core language expects a number, a file or an actor.
import { readArguments, readArgument, withSideTwice } from '../../actions/arguments.js';
import { RUNNERS } from '../../engine/runners.js';
import { actionMeant } from '../../guion/action-line.js';
import { plain } from '../../guion/source.js';
import { readPause } from '../../guion/staging.js';
import type { Directive, Runner } from '../../model/feature.js';
import { nameKey } from '../../model/names.js';
import type { Parser, Source } from '../../model/parser.js';
import type { Run } from '../../model/run.js';
import type { ActionLine, Line, MusicLine, PauseLine, SayLine, BackgroundLine } from '../../model/story.js';
import { readExpression } from './expression.js';
import { logicOf, type Expression } from './model.js';
import { MENTION, mentionKey } from './scanner.js';

/** As `fill`, for what is not read but used, and so is never translated. */
export const resolve = (text: string, run: Run): string =>
  text.replace(MENTION, (name) => `${logicOf(run).variables.get(mentionKey(name))?.value(run) ?? name}`);

/** The actor that a variable names. Otherwise `$nombre` is an actor itself, whose label changes. */
function cast(name: string, run: Run): string {
  const named = resolve(name, run);
  return !run.story.actors.get(nameKey(name))?.image && run.story.actors.has(nameKey(named)) ? named : name;
}

/** What stands for a variable's text while its line is checked, where not just any would do. */
const SAMPLES: Record<string, string> = { mood: 'normal', side: 'centro' };

/** Reads an action with a variable among its arguments. Whatever does not fit is left to the core to report. */
export function readLateAction(
  [who = '', what = '', ...written]: string[],
  { line }: Source,
  parser: Parser,
): ActionLine | undefined {
  const action = actionMeant([who, what], parser);
  if (!action) return;
  const parts = withSideTwice(written, action);
  const samples = parts.map((part, index) =>
    part.replace(MENTION, (name) => {
      const variable = logicOf(parser).variables.get(mentionKey(name));
      return variable
        ? variable.type === 'number'
          ? '1'
          : (SAMPLES[action.parameters[index]!] ?? 'x')
        : name;
    }),
  );
  const { parameters } = action;
  const isLate = parameters.some((kind, index) => kind !== 'text' && samples[index] !== parts[index]);
  const args =
    isLate &&
    readArguments(samples, action)?.map((_, index) => {
      const part = (parameters[index + 1] ? parts[index] : parts.slice(index).join())!;
      return parameters[index] === 'text' ? parser.text(part) : plain(part);
    });
  if (!args) return;
  return { kind: 'action', line, actor: parser.actor(who).name, action: nameKey(action.name), args };
}

export const readLatePause: Directive = (rest, parser) =>
  rest[0] === '$'
    ? ({ kind: 'pause', line: parser.source.line, length: readExpression(rest, parser, 'number') } as Line)
    : readPause(rest, parser);

export const LATE_RUNNERS: Record<string, Runner> = {
  say: ({ actor, text, mood }: SayLine, run: Run) => run.say(cast(actor, run), text, mood),

  *action({ actor, action, args }: ActionLine, run: Run) {
    const { parameters } = run.story.actions.get(action)!;
    const values = args.map((arg, index) => {
      const kind = parameters[index];
      if (typeof arg === 'number' || kind === 'text') return arg;
      if (kind === 'actor') return cast(arg, run);
      return readArgument(resolve(arg, run), kind!);
    });
    // A value that is no use, such as a size of 0, costs its line and no more, as it does when written out.
    if (values.every((value) => value !== undefined)) yield* run.act(cast(actor, run), action, values);
  },

  music: (line: MusicLine, run: Run) =>
    RUNNERS.music!({ ...line, file: line.file && resolve(line.file, run) } as MusicLine, run),

  background: (line: BackgroundLine, run: Run) =>
    RUNNERS.background!({ ...line, background: resolve(line.background, run) } as BackgroundLine, run),

  pause: (line: PauseLine & { length?: Expression }, run: Run) =>
    RUNNERS.pause!(
      { ...line, seconds: line.seconds ?? Math.max(0, +line.length!.value(run)) } as PauseLine,
      run,
    ),
};
