// Marks become spaces and never go, so that each column stays where it is in the file.

export const blank = (text: string): string => ' '.repeat(text.length);

/** A list's bullet or number, or a quotation's sign. A long dash opens a line of dialogue, and is none. */
export const BULLET = /^ *(?:(?:[-–*+>]|\d{1,4}[.)]-?) +|[•◦▪●○‣·] *){1,3}/;

export const withoutBullet = (line: string): string => line.replace(BULLET, blank);

/** Without the bold, italics or code that wraps the whole line. */
export function unwrapped(line: string): string {
  const [, indent = '', marks = ''] = /^( *)([*_`]{1,4})(?![ *_`])/.exec(line) ?? [];
  const closer = [...marks].reverse().join('');
  const body = line.trimEnd();
  if (!marks || !body.endsWith(closer) || body.length <= indent.length + 2 * marks.length) return line;
  return blank(indent + marks) + body.slice(indent.length + marks.length, -marks.length);
}

/** Keyboards for Chinese and Japanese write `（`, `，` and `：` for our marks. */
export const halfWidth = (text: string): string =>
  text.replace(/[！-～【】、]/g, (mark) => '[],'['【】、'.indexOf(mark)] ?? mark.normalize('NFKC'));
