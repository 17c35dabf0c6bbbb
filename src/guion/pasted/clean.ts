// Only a guion that may have been pasted from a chat, a list or Markdown downloads this.
import { EVERYDAY_ACTIONS } from '../../actions/everyday.js';
import { MAX_LINE_LENGTH } from '../../model/limits.js';
import { isNarrator, nameKey } from '../../model/names.js';
import { setAside } from '../decision.js';
import { LATE_DIRECTIVES } from '../late-directives.js';
import type { LineParser } from '../line-parser.js';
import { tidy } from '../source.js';
import { chatterIn } from './chatter.js';
import { withoutFences } from './fences.js';
import { headingIn, mendHeadings } from './headings.js';
import { asAction, asDirective, asSpeech, type Known } from './lines.js';
import { ARROWS, BULLET, halfWidth, unwrapped, withoutBullet, withPlainTags } from './marks.js';
import { mendOptions } from './options.js';

// eslint-disable-next-line no-control-regex -- it is what it removes
const TERMINAL_COLOUR = /\x1b\[[\d;]*m/g;
/** Only its tab tells the `o` of Word's second level from the word. */
const WORD_BULLET = /(^\s*)o\t/;
const DECISION_OPENER = new RegExp(`^ *\\{.*[:：](?: *$|.*[=＝>${ARROWS}])`, 'u');
const RULE = /^ *(-{3,}|\*{3,}|_{3,}) *$/;

function knownIn(lines: string[], { story, directives, otherDirectives }: LineParser): Known {
  const namesAfter = (pattern: RegExp): string[] =>
    lines.flatMap((line) => pattern.exec(line)?.[1] ?? []).map((name) => nameKey(name.replace(/[*`]/g, '')));
  const actions: Known['actions'] = new Map();
  for (const { name } of EVERYDAY_ACTIONS) actions.set(nameKey(name), { givesWay: true });
  for (const [key, action] of story.actions) actions.set(key, action);
  for (const key of namesAfter(/@acci[oó]n ([^,#]+)/i)) actions.set(key, { showsText: true });
  const speakers = lines.flatMap((line) => asSpeech(withoutBullet(line))?.speaker ?? []).map(nameKey);
  return {
    actions,
    directives: new Set([
      ...directives.keys(),
      ...otherDirectives,
      ...LATE_DIRECTIVES.map(({ name }) => name),
    ]),
    speakers: new Set([...speakers, ...namesAfter(/@(?:actor|aspecto|personalizar) ([^,#]+)/i)]),
  };
}

/** Who has an `@actor` or does an action in a plain line. The parser itself reads their speech after a bullet. */
function actingIn(lines: string[], { actions }: Known): string[] {
  const names = lines.flatMap((line) => {
    const [, declared, who, what = ''] = /^ *(?:@actor ([^,#]+)|\(([^,]+),([^,)]+))/i.exec(line) ?? [];
    return declared ?? (actions.has(nameKey(what)) ? who! : []);
  });
  return names.map((name) => name.trim());
}

/** Mends each decision, and gives the indexes of its lines. */
function mendDecisions(lines: string[], scenes: Set<string>): Set<number> {
  const inDecisions = new Set<number>();
  let open: { isAsked: boolean; isMended: boolean } | undefined;
  lines.forEach((line, at) => {
    let text = withPlainTags(line);
    const bare = unwrapped(withoutBullet(line)).replace(/^ *｛/, halfWidth);
    const isMarkedOpener = DECISION_OPENER.test(bare.slice(0, 2000));
    if (/^ *\{/.test(line) || isMarkedOpener)
      [text, open] = [withPlainTags(bare), { isAsked: false, isMended: bare !== line }];
    else if (/^ *\[/.test(setAside(line))) open = undefined;
    if (!open || /^ *#/.test(line)) return;
    inDecisions.add(at);

    let start = 0;
    if (!open.isAsked) {
      if (!text.includes(':')) text = text.replace(/？?：/, halfWidth);
      const colon = /\? *:/.exec(text) ?? /:/.exec(text);
      open.isAsked = !!colon;
      start = colon ? colon.index + colon[0].length : text.length;
    }
    const options = mendOptions(text.slice(start), scenes);
    // An author may well number the options that the reader sees.
    const isListed = !start && (open.isMended || options !== text);
    lines[at] =
      text.slice(0, start) + (isListed ? mendOptions(unwrapped(withoutBullet(text)), scenes) : options);
    if (setAside(lines[at]).includes('}')) open = undefined;
  });
  return inDecisions;
}

/** Mends actions, directives and speech. */
function mendLines(lines: string[], skipped: Set<number>, known: Known): void {
  const written = new Set(actingIn(lines, known));
  const acting = new Set([...written].map(nameKey));
  const unlisted = new Set(
    lines.flatMap((line) => (!BULLET.test(line) && asSpeech(line)?.speaker) || []).map(nameKey),
  );
  const doubtful = new Map<number, string>();
  lines.forEach((line, at) => {
    if (skipped.has(at) || /^ *[#[\\@]/.test(line)) return;
    // An actor's own name may have marks in it.
    if (written.has(line.split(':', 1)[0]!.trim())) return;
    const bare = withoutBullet(line);
    const mended = asAction(bare, known) ?? asDirective(bare, known);
    const speech = mended === undefined ? asSpeech(bare) : undefined;
    if (!speech) return void (lines[at] = mended ?? line);
    const key = nameKey(speech.speaker);
    const hasOnlyBullet = speech.line === bare;
    if (hasOnlyBullet && (acting.has(key) || isNarrator(key)) && !/^ *[^-–*•\d ]/.test(line)) return;
    // `- Harina: dos tazas` and `• Y dijo:` are narration, and so may be a lone `2) Mira: Es un barco`.
    const mayBeProse = hasOnlyBullet && (/^ *(\w+\)|[-–>])/.test(line) || !speech.text);
    if (!mayBeProse || acting.has(key) || unlisted.has(key) || isNarrator(key)) lines[at] = speech.line;
    // Letters more often list a quiz's answers: `a) Lima: Perú`.
    else if (/^[\p{Lu}¿¡]/u.test(speech.text) && !/^ *[a-z]/.test(line)) doubtful.set(at, speech.line);
  });
  for (const [at, line] of doubtful.size > 1 ? doubtful : []) lines[at] = line;
}

/** In a list with a line that had to be mended, the bullets and numbers of its narration are no text either. */
function mendLists(lines: string[], before: string[]): void {
  for (let from = 0, to = 0; from < lines.length; from = ++to) {
    let isMended = false;
    for (; to < lines.length && BULLET.test(before[to]!); to++) isMended ||= !BULLET.test(lines[to]!);
    for (let at = from; isMended && at < to; at++) {
      const bare = withoutBullet(lines[at]!);
      // Only what was taken for one may open a scene, an action or a decision.
      if (!/^ *[#@[({]/.test(bare)) lines[at] = bare;
    }
  }
}

/**
 * The lines without the marks of a chat, a list or Markdown, each at its own line and column.
 * A line changes only where the guion could hardly have meant it as it stands.
 */
export function cleanPasted(parser: LineParser): string[] {
  const { rawLines } = parser;
  // The parser refuses such a guion at that line.
  if (rawLines.some((line) => line.length > MAX_LINE_LENGTH)) return rawLines;
  const tidied = rawLines.map((line) => tidy(line.replace(TERMINAL_COLOUR, '').replace(WORD_BULLET, '$1• ')));
  const before = withoutFences(tidied, (line) => !!headingIn(line));
  const { lines, scenes } = mendHeadings(before);
  mendLines(lines, mendDecisions(lines, scenes), knownIn(lines, parser));
  mendLists(lines, before);

  const isMarkdown = lines.some((line, at) => line !== tidied[at] && /^ *[#*_`]/.test(tidied[at]!));
  const opening = lines.findIndex((line) => /^ *\[/.test(line));
  const cleaned = lines.map((line, at) => {
    if (isMarkdown && RULE.test(line)) return '';
    if (/^ *@(opci[oó]n|preguntar) /i.test(line)) return withPlainTags(line);
    return at < opening ? unwrapped(line) : line;
  });
  for (const at of isMarkdown ? chatterIn(cleaned) : []) cleaned[at] = '';
  return cleaned;
}
