// Actions, directives and speech under a list's or Markdown's marks.
import type { Action } from '../../model/action.js';
import { nameKey } from '../../model/names.js';
import { splitSpeech } from '../speech.js';
import { blank, halfWidth, unwrapped } from './marks.js';

/** The words that the guion may use, by key. */
export interface Known {
  actions: Map<string, Pick<Action, 'showsText' | 'givesWay'>>;
  directives: Set<string>;
  speakers: Set<string>;
}

/** Each of these gives the line as it should have been, or nothing if it is no such line. */
export function asAction(line: string, { actions, speakers }: Known): string | undefined {
  const bare = unwrapped(line);
  const narrow = halfWidth(bare);
  const [head, who = '', what = ''] = /^ *\(([^,()]+),([^,()]+)[,)]/.exec(narrow) ?? [];
  const action = actions.get(nameKey(what));
  if (!action || (action.givesWay && !speakers.has(nameKey(who))) || !/\)[ .]*$/.test(narrow)) return;
  // A thought keeps its own marks, and so does what is an action already.
  const [start, end] = [head!.length, narrow.lastIndexOf(')')];
  const isRight = /^ *\([^,()]+,[^,()]+[,)]/.exec(bare)?.[0].length === start && bare[end] === ')';
  if (isRight && !/\d *， *\d/.test(bare)) return bare;
  return action.showsText ? narrow.slice(0, start) + bare.slice(start, end) + narrow.slice(end) : narrow;
}

export function asDirective(line: string, { directives }: Known): string | undefined {
  const bare = unwrapped(line)
    .replace(
      /^( *)([*`]{1,2})(@\p{L}+)\2/u,
      (_, indent, marks, name) => indent + blank(marks) + name + blank(marks),
    )
    .replace(/^ *＠/, halfWidth);
  return directives.has(nameKey(/^ *@(\S+)/.exec(bare)?.[1] ?? '')) ? bare : undefined;
}

/** `**Luis:** Hola`, `_Ana_ (triste): No`, `**Luis: Hola**`, `Luis： Hola` */
export function asSpeech(line: string): { line: string; speaker: string; text: string } | undefined {
  const colon = line.search(/[:：]/);
  // In a line of Chinese or Japanese, the wide colon is the text's own.
  const isOwnMark = line[colon] === '：' && /[\u3040-\u9fff]/.test(line.slice(0, colon));
  if (colon < 1 || line[colon - 1] === '\\' || isOwnMark) return;

  let [head, text] = [line.slice(0, colon), line.slice(colon + 1)];
  const opener = /^ *([*_`]{1,3})(?![ *_`])/.exec(head)?.[1];
  if (opener && !head.slice(head.indexOf(opener) + opener.length).includes(opener)) {
    if (text.startsWith(opener)) text = blank(opener) + text.slice(opener.length);
    else if (unwrapped(line) !== line) text = unwrapped(line).slice(colon + 1);
    else return;
  }
  if (opener) head = head.replace(/[*`]|^ *_{1,3}|_{1,3}(?=[ (]|$)/g, blank);
  const mended = `${head.replace(/[（）]/g, halfWidth)}:${text}`;
  const { speaker } = splitSpeech(mended.trim(), { acts: () => false });
  return speaker ? { line: mended, speaker, text: text.trim() } : undefined;
}
