import { anyOf, type ActionParameter, type ArgumentKind, type Slot } from '../model/argument.js';

/** A stretch of a line, and what may stand there. */
export interface Span {
  kinds: ArgumentKind[];
  /** With its spaces. */
  text: string;
  /** Where it starts in the text that was split. */
  start: number;
}

/** What may be written for an action's parameter. */
export const slotOf = (parameter: ActionParameter): Slot =>
  parameter === 'target' ? anyOf('actor', 'side') : parameter === 'x' ? anyOf('x', 'side') : parameter;

const TAKE_THE_REST: ArgumentKind[] = ['text', 'expression', 'verb'];

/** Up to the next comma that is not between quotes. */
const PART = /^(?:["“”][^"“”]*["“”]|«[^»]*»|[^,])*/;

/** Splits what follows a directive's or an action's name by its record. Of a line half typed, the last is at the cursor. */
export function splitArguments(written: string, slots: Slot[], offset = 0): Span[] {
  const spans: Span[] = [];
  const all = slots.map((slot) => (typeof slot === 'string' ? { kinds: [slot] } : slot));
  for (let at = 0, index = 0; at <= written.length; index++) {
    const { kinds = [], afterEquals } = all[index] ?? (all.at(-1)?.repeats ? all.at(-1)! : {});
    const rest = written.slice(at);
    const takesRest = (afterEquals ?? kinds).some((kind) => TAKE_THE_REST.includes(kind));
    const text = takesRest ? rest : PART.exec(rest)![0];
    const equals = afterEquals ? text.indexOf('=') : -1;
    spans.push({ kinds, text: equals < 0 ? text : text.slice(0, equals), start: offset + at });
    if (equals >= 0)
      spans.push({ kinds: afterEquals!, text: text.slice(equals + 1), start: offset + at + equals + 1 });
    at += text.length + 1;
  }
  return spans;
}
