import { createHash, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../../../src/online/protocol.js';

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

/** Only a hash is stored, so a copy of the database opens no seat. */
export const memberOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url').slice(0, 22);
