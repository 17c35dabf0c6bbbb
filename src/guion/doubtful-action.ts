import { nameKey, namesIn } from '../model/names.js';
import type { Parser } from '../model/parser.js';
import type { Story } from '../model/story.js';
import { bracketedParts, soundsLikeAction, isFirmAction } from './action-line.js';
import { plain } from './source.js';
import { isActor } from './speakers.js';

/** Whether an actor's name and an action's open the line, as in `(Luis reir)` and `(Luis, reir`. */
function isBrokenAction(text: string, parser: Parser): boolean {
  const { actions } = parser.story;
  // Words and what parts them, by turns.
  const pieces = text.split(/([ (),;:.\]]+)/, 32).slice(2);
  const keyOf = (start: number, end: number): string => nameKey(plain(pieces.slice(start, end).join('')));
  return (
    isFirmAction(/^[^,)]*,([^,)\d]*)/.exec(text)?.[1] ?? '', parser.story) ||
    pieces.some(
      (_, at) =>
        at % 2 &&
        (actions.has(keyOf(at + 1, at + 2)) || actions.has(keyOf(at + 1, at + 4))) &&
        isActor(keyOf(0, at), parser),
    )
  );
}

const opensWithAction = (text: string, { actions }: Story): boolean =>
  [1, 2].some((words) => actions.has(nameKey(text.split(' ', words).join(''))));

/** Reports a faulty action and gives `null`. It gives nothing for narration. */
export function readDoubtful(parser: Parser): null | undefined {
  const { story, source } = parser;
  const parts = bracketedParts(source.text) ?? [];
  const [who = '', what = ''] = parts;
  const isAction =
    soundsLikeAction(parts, story) || (parts.length > 1 && isActor(nameKey(plain(who)), parser));
  if (!isAction && !isBrokenAction(source.text, parser)) return;

  const name = plain(what);
  if (!isAction || !who.trim()) parser.report('bad-action');
  else if (/^\W?\d*$/.test(name) || opensWithAction(name, story))
    parser.report('unknown-action.comma', [name]);
  else parser.report('unknown-action', [name], () => namesIn(story.actions));
  return null;
}
