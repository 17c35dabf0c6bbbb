// Writes lines of a guion from plain names and texts, so that the parser reads back just what was meant.
import { markEmphasis } from '../model/emphasis.js';

/** A variable's value, or words in bold or italic. */
export type Piece = string | { variable: string } | { text: string; style: 'bold' | 'italic' };

/** What the reader sees. A string is literal: a `$` or a `*` in it means nothing. */
export type Text = string | Piece[];

export interface OptionToWrite {
  text: Text;
  scene: string;
  /** What goes in square brackets after it, as it is: `si puntos > 2`, `una vez`, `correcta`. */
  tags?: string[];
}

const PROSE_MARKS = /[\\$*]/g;
const PART_MARKS = /[\\$*,;=:#()[\]{}，；＝：（）［］｛｝【】、→⇒➔-➾⟶>`]/g;
const DECISION_MARKS = /[\\$*;=:#[\]{}；＝：［］｛｝→⇒➔-➾⟶>]/g;

const oneLine = (text: string): string => text.replace(/[\s\x85]+/g, ' ');

const escape = (text: string, marks: RegExp): string => oneLine(text).replace(marks, '\\$&');

function writePiece(piece: Piece, marks: RegExp): string {
  if (typeof piece === 'string') return escape(piece, marks);
  if ('variable' in piece) return `\${${piece.variable}}`;
  const stars = piece.style === 'bold' ? '**' : '*';
  // Stars count only where they touch their words.
  return escape(piece.text, marks).replace(/\S(.*\S)?/, (words) => stars + words + stars);
}

/** Emphasis that cannot be written, such as italics inside a word, is left out rather than shown as stars. */
function writeText(text: Text, marks = PROSE_MARKS): string {
  const pieces = typeof text === 'string' ? [text] : text;
  const join = (all: Piece[]): string =>
    all
      .map((piece) => writePiece(piece, marks))
      .join('')
      .trim();
  const styled = join(pieces);
  if (!markEmphasis(styled.replace(/\\./g, '_')).includes('*')) return styled;
  return join(pieces.map((piece) => (typeof piece === 'object' && 'text' in piece ? piece.text : piece)));
}

/** A scene's, an actor's or a file's name, or any other part between commas. */
export const writeName = (name: string): string => escape(name, PART_MARKS).trim();

const writeParts = (parts: (string | number | undefined)[]): string =>
  parts.flatMap((part) => (part === undefined || part === '' ? [] : writeName(`${part}`))).join(', ');

/** `[name, background]` */
export const writeScene = (name: string, background?: string): string =>
  `[${writeParts([name, background])}]`;

/** `(Actor, action, arguments…)` */
export const writeAction = (actor: string, action: string, ...args: (string | number)[]): string =>
  `(${writeParts([actor, action, ...args])})`;

/** `Actor (mood): text`. A name of over four words, or with marks in it, also needs an `@actor`. */
export const writeSpeech = (actor: string, text: Text, mood?: string): string =>
  `${writeName(actor)}${mood ? ` (${mood})` : ''}: ${writeText(text)}`;

/** A line that stays narration, whatever it starts with or holds. */
export function writeNarration(text: Text): string {
  const line = writeText(text);
  if (/^[*$]/.test(line)) return line.replace(/[:：]/g, '\\$&');
  const isSafe = /^(\\|[\p{L}¿¡«“"…][^:：]*$|$)/u.test(line);
  return isSafe ? line : `\\${line}`;
}

/** `{question: text=scene; text=scene}`, with an option on each line if it would be long. */
export function writeDecision(question: Text, options: OptionToWrite[]): string {
  const head = `{${writeText(question, DECISION_MARKS)}:`;
  const written = options.map(({ text, scene, tags = [] }) => {
    const label = writeText(text, DECISION_MARKS).replace(/^@/, '\\@');
    return `${label}=${writeName(scene)}${tags.map((tag) => ` [${tag}]`).join('')}`;
  });
  const inOneLine = `${head} ${written.join('; ')}}`;
  return inOneLine.length <= 80 ? inOneLine : [head, ...written.map((it) => `  ${it}`), '}'].join('\n');
}

/** A directive whose arguments are parted by commas: `@actor Luna, luna.svg, alto 260`. */
export const writeDirective = (name: string, ...args: (string | number | undefined)[]): string =>
  `@${name} ${writeParts(args)}`.trim();

/** A directive that ends in prose, which keeps its commas: `@titulo …`, `@describir faro.svg, …`. */
export const writeProseDirective = (name: string, prose: Text, ...before: string[]): string =>
  `@${name} ${[...before.map(writeName), writeText(prose)].join(', ')}`.trim();

export const writeComment = (text: string): string => `# ${oneLine(text)}`.trim();
