// Marks become spaces and never go, so that each column stays where it is in the file.

export const blank = (text: string): string => ' '.repeat(text.length);

/**
 * A list's bullet, number or letter, or a quotation's sign. Word's bullets are private characters of its symbol fonts.
 * A long dash opens a line of dialogue, and is none.
 */
export const BULLET =
  /^ *(?:(?:[-–*+>]|(?:\d{1,4}|[a-z])[.)]-?) +|(?:[•◦▪▫●○‣·■□►▸➢➤🔹🔸\uf020-\uf0ff]\ufe0f?|\d\ufe0f?\u20e3) *){1,3}/u;

/** For a character class. Word turns a typed `-->` or `==>` into one of the last four. */
export const ARROWS = '→⇒➔-➾⟶\uf0e0\uf0e8🡪🡺';

export const withoutBullet = (line: string): string => line.replace(BULLET, blank);

/** Without the bold, italics or code that wraps the whole line. */
export function unwrapped(line: string): string {
  const [, indent = '', marks = ''] = /^( *)([*_`]{1,4})(?![ *_`])/.exec(line) ?? [];
  const closer = [...marks].reverse().join('');
  const body = line.trimEnd();
  if (!marks || !body.endsWith(closer) || body.length <= indent.length + 2 * marks.length) return line;
  return blank(indent + marks) + body.slice(indent.length + marks.length, -marks.length);
}

/** `**[correcta]**`, whose stars would be left in the option and give it away. */
export const withPlainTags = (line: string): string =>
  line.replace(
    /([*`]{1,3})(\[ *(?:correct[ao]|una +vez|s[ií] )[^[\]]*\])\1/gi,
    (_, marks, tag) => blank(marks) + tag + blank(marks),
  );

/** Keyboards for Chinese and Japanese write `（`, `，` and `：` for our marks. */
export const halfWidth = (text: string): string =>
  text.replace(/[！-～【】、]/g, (mark) => '[],'['【】、'.indexOf(mark)] ?? mark.normalize('NFKC'));
