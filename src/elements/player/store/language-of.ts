import type { Step } from '../../../model/step.js';
import type { Session } from './session.js';

/** A story's variable or stars, or a blank in one of the controls' words. */
const BLANK = /\\?\$\{[^}]*\}|\\?\$[\p{L}\d_]*|\{\d\}|\*+/u;

/** Whether the text is one of these, with its blanks filled in. */
function isAmong(templates: Iterable<string>, text: string): boolean {
  for (const template of templates) {
    const pieces = template.split(BLANK);
    const fits = (piece: string): boolean => text.includes(piece);
    if (pieces[1] === undefined ? template === text : /\p{L}{3}/u.test(pieces.join('')) && pieces.every(fits))
      return true;
  }
  return false;
}

/** A text with no translation stays in the original, and a feature's own words are in the controls' language. */
export function languageOf(text: string, step: Step, session: Session, controlsLanguage: string): string {
  const { story, wording, language } = session;
  const isFeatures = !/^(say|narrate|action|decision|end)$/.test(step.type);
  if (isFeatures && isAmong(Object.values(wording.words ?? {}), text)) return controlsLanguage;
  return !wording.pairs || isAmong(wording.pairs.values(), text) ? language : (story.language ?? 'es');
}
