// Only a guion with emphasis, or an action or a directive that the core does not know, downloads this.
import { EVERYDAY_ACTIONS } from '../actions/everyday.js';
import { EMPHASIS } from '../model/emphasis.js';
import { nameKey } from '../model/names.js';
import type { Source } from '../model/parser.js';
import { actionIn, bracketedParts } from './action-line.js';
import { directiveEntries } from './directives.js';
import { readDoubtful } from './doubtful-action.js';
import { LATE_DIRECTIVES } from './late-directives.js';
import type { LineParser } from './line-parser.js';
import { plain, withoutComment } from './source.js';
import { isActor } from './speakers.js';

const firstName = ({ rest }: Source): string => nameKey(plain(withoutComment(rest).split(',', 1)[0]!));

/** Whoever does an everyday action counts as acting only if it speaks, acts or is declared somewhere else. */
function admitActors(parser: LineParser): void {
  const { sources, directives, story, acting } = parser;
  const declaring = sources.filter(({ directive }) => directives.get(directive!)?.arguments?.[0] === 'actor');
  const declared = new Set(declaring.map(firstName));
  for (const source of declaring)
    if (LATE_DIRECTIVES.some(({ name }) => name === source.directive)) acting.add(firstName(source));
  for (const { text } of sources) {
    const parts = (text[0] === '(' && bracketedParts(text)) || [];
    const key = nameKey(plain(parts[0] ?? ''));
    if (actionIn(parts, story)?.givesWay && (declared.has(key) || isActor(key, parser))) acting.add(key);
  }
}

/** To be called once the page's and the story's own actions are known, since those win. */
export function addLateWords(parser: LineParser): void {
  const { actions } = parser.story;
  for (const action of EVERYDAY_ACTIONS)
    if (!actions.has(nameKey(action.name))) actions.set(nameKey(action.name), { ...action, givesWay: true });
  for (const [key, record] of directiveEntries(LATE_DIRECTIVES)) parser.directives.set(key, record);
  parser.story.emphasis = EMPHASIS;
  parser.readDoubtful = readDoubtful;
  admitActors(parser);
}
