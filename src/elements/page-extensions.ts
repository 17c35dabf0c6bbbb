import { actionTable, goToInNumbers } from '../actions/actions.js';
import { pageWords } from '../i18n/languages.js';
import type { Action, Parameter } from '../model/action.js';
import { nameKey } from '../model/names.js';
import type { Words } from '../model/words.js';
import { pageHub } from '../reader/hub.js';
import type { Move } from '../stage/moves/move.js';

export interface ActionDefinition {
  /** The kind of each argument. If they start with `x` and `y`, the actor ends up there. */
  parameters?: Parameter[];
  animate: Move;
  /** What a screen reader hears, with `{0}` for the actor: `{0} vuela.` */
  description?: string;
}

export type PageAction = Action & ActionDefinition;

export const pageActions = new Map<string, PageAction>();

const PARAMETERS = /^(x,y,|(number|percent|actor|image|sound),)*(text,|seconds,)?$/;

/** Adds an action of the page's own, for the stories loaded afterwards. */
export function defineAction(name: string, definition: ActionDefinition): void {
  const { parameters = [], animate } = definition;
  const key = nameKey(name);
  if (!key || actionTable().has(key) || !animate || !PARAMETERS.test([...parameters, ''].join())) {
    throw new TypeError(`defineAction("${name}") needs a new name, known parameters and animate`);
  }
  pageActions.set(key, {
    ...definition,
    name,
    parameters,
    effect: parameters[0] === 'x' ? goToInNumbers : undefined,
  });
}

/** Adds a language for the controls, or changes some words of one. Words left out stay as they were, or Spanish. */
export function defineLanguage(code: string, words: Words): void {
  const language = Intl.getCanonicalLocales(code)[0]!.toLowerCase();
  pageWords.set(language, { ...pageWords.get(language), ...words });
  if (globalThis.document) pageHub().changed();
}
