import type { Messages } from '../../model/diagnostic.js';
import { DIRECTIVE_MESSAGES } from './messages/directives.js';
import { FILE_MESSAGES } from './messages/files.js';
import { LINE_MESSAGES } from './messages/lines.js';

/** The core's messages, which only a faulty story downloads. */
export const messages: Messages = { ...FILE_MESSAGES, ...LINE_MESSAGES, ...DIRECTIVE_MESSAGES };
