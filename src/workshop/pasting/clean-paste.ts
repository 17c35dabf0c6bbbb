import { addFeatures } from '../../features/add-features.js';
import { LineParser } from '../../guion/line-parser.js';
import { chatterIn } from '../../guion/pasted/chatter.js';
import { cleanPasted } from '../../guion/pasted/clean.js';
import { ARROWS } from '../../guion/pasted/marks.js';
import { readGuion } from '../../guion/read.js';
import { tidy } from '../../guion/source.js';
import { writeComment, writeProseDirective } from '../../guion/write.js';
import type { Story } from '../../model/story.js';
import { TEMPLATE_TEXTS } from '../opening/template-texts.js';
import { indentOf } from '../story/edits.js';

/** A paste: the guion before it, the stretch of that which it replaced, and the text. */
export interface Paste {
  before: string;
  from: number;
  to: number;
  text: string;
}

const ARROW = new RegExp(`[${ARROWS}]|[-–—=]>`, 'u');

/** `[3/5/26, 10:15] Ana: `, which WhatsApp and Telegram put before each message that is copied. */
const SENDER = /^\u200e?\[(?=[^\]\n]*\d:\d\d)(?=[^\]\n]*\d[/.]\d)[\d/.,:\sapm]{8,32}\] [^:\n]{1,60}: /gim;

/** The parser leaves spaces where marks were, to keep its columns. What a chat said around the guion is kept as notes. */
function rewritten(raw: string, cleaned: string): string[] {
  if (cleaned === tidy(raw)) return [raw];
  if (!cleaned.trim()) return /\p{L}/u.test(raw) && !/^\s*(```|~~~)/.test(raw) ? [writeComment(raw)] : [];
  const closedUp = cleaned
    .trim()
    .replace(/ +/g, ' ')
    .replace(/^([^:]*?) :/, '$1:');
  const hadArrows = ARROW.test(raw) && !ARROW.test(cleaned);
  return [indentOf(raw) + (hadArrows ? closedUp.replace(/ ?([=}]) ?/g, '$1') : closedUp)];
}

/** Where a chat put the story's title, as a Markdown heading above the first scene. The parser takes that for a note. */
function titleHeadingIn(lines: string[]): number {
  const opening = lines.findIndex((line) => /^ *\[/.test(line));
  const above = lines.slice(0, Math.max(0, opening));
  if (above.some((line) => /^ *(@t[ií]tulo|[^\s#@])/i.test(line))) return -1;
  return above.findIndex((line) =>
    /^#{1,3} (?!\P{L}*(escena|scene|personajes|gui[oó]n)\b).*\p{L}/iu.test(line),
  );
}

/** The text as the parser understands it, so that the editor's colours, fixes and drags work on it. */
async function cleanText(text: string): Promise<{ cleaned: string; story: Story }> {
  const parsers: LineParser[] = [];
  class Parser extends LineParser {
    constructor(...args: ConstructorParameters<typeof LineParser>) {
      super(...args);
      parsers.push(this);
    }
  }
  const { story } = await readGuion(text, { addFeatures, Parser });
  const parser = parsers[0]!;
  // A text that is past a limit, or is no guion, has not been split into lines.
  if (!parser.rawLines.length) return { cleaned: text, story };
  const { rawLines } = parser;
  const lines = [...cleanPasted(parser)];
  for (const at of chatterIn(lines)) lines[at] = '';
  const isFromChat = lines.some((line, at) => line !== tidy(rawLines[at]!));
  const titleAt = isFromChat ? titleHeadingIn(lines) : -1;
  if (titleAt >= 0) lines[titleAt] = writeProseDirective('titulo', lines[titleAt]!.replace(/^#+|\*/g, ''));
  const cleaned = lines.flatMap((line, at) => rewritten(rawLines[at]!, line)).join('\n');
  return { cleaned, story: cleaned === text ? story : (await readGuion(cleaned, { addFeatures })).story };
}

/** The heading of a blank page that nobody has written on, less what the pasted story says itself. */
function headingIfBlank(guion: string, { title, language, id }: Story): string | undefined {
  const scene = guion.slice(guion.indexOf('\n\n['));
  if (!Object.values(TEMPLATE_TEXTS).some(({ blank }) => scene.length > 1 && blank.endsWith(scene))) return;
  const isSaid = (line: string): unknown =>
    Object.entries({ titulo: title, idioma: language, id }).some(
      ([name, value]) => value && line.startsWith(`@${name} `),
    );
  return guion
    .slice(0, -scene.length)
    .split('\n')
    .filter((line) => !isSaid(line))
    .map((line) => `${line}\n`)
    .join('');
}

/** The whole guion once a paste is clean. A story that is pasted on a blank page takes its place. */
export async function cleanPaste({ before, from, to, text }: Paste): Promise<string> {
  const { cleaned, story } = await cleanText(text.replace(SENDER, ''));
  const [above, below] = [before.slice(0, from), before.slice(to)];
  if (!story.scenes.size) return above + cleaned + below;
  const heading = above || below ? headingIfBlank(before, story) : undefined;
  if (heading !== undefined) return heading + cleaned;
  // Scenes never belong in the middle of a line.
  const [opening, closing] = [
    /[^\n]$/.test(above) && /^./.test(cleaned),
    /^./.test(below) && /[^\n]$/.test(cleaned),
  ];
  return above + (opening ? '\n' : '') + cleaned + (closing ? '\n' : '') + below;
}
