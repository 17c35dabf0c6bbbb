import { messageLanguage } from '../i18n/diagnostics/explain.js';
import { fillIn } from '../model/words.js';
import type { MessageKey, Say } from './imported.js';
import { messages as en } from './messages/en.js';
import { messages as es } from './messages/es.js';

export const sayIn =
  (language = 'es'): Say =>
  (key, ...values) =>
    fillIn({ es, en }[messageLanguage(language)][key], values);

/** A file that cannot be imported. As `importFile` throws it, its message is ready to show. */
export class ImportRefusal extends Error {
  constructor(
    /** A message's key, or the reason of a `StoryFault`. */
    readonly reason: string,
    readonly values: (string | number)[],
    message = reason,
  ) {
    super(message);
  }
}

export const refusal = (key: MessageKey, ...values: (string | number)[]): ImportRefusal =>
  new ImportRefusal(
    key,
    values.map((value) => `${value}`.slice(0, 80)),
  );
