// Files and pasted text to hand-ins. One that is bad stops no other.
import { decodeText } from '../../guion/decode.js';
import { BadLink, type LinkFlaw } from '../../sharing/fragment.js';
import { handInPieces, MAX_HAND_INS_BYTES } from '../../sharing/hand-in-codes.js';
import { readHandIn, type HandIn } from '../../sharing/hand-in.js';

export const MAX_HAND_INS_A_TEXT = 1000;

export interface Refused {
  /** A file's name. Nothing for pasted text. */
  fileName?: string;
  /** Which hand-in, from 1, of a text that has several. */
  nth?: number;
  flaw: Exclude<LinkFlaw, 'empty'> | 'none' | 'tooLarge' | 'tooMany' | 'unreadable';
}

export interface Gathered {
  handIns: HandIn[];
  refused: Refused[];
}

function attempt(code: string): HandIn | Refused['flaw'] {
  try {
    return readHandIn(`#${code}`);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    return error.flaw === 'empty' ? 'cut' : error.flaw;
  }
}

/** Mail breaks a code into lines and quotes them. In a chat, the next message follows one that was cut. */
function readPiece(piece: string): HandIn | Refused['flaw'] {
  const read = attempt(piece.replace(/^[> ]+/gm, ''));
  return read === 'damaged' ? attempt(/^\S*/.exec(piece)![0]) : read;
}

const refusal = (flaw: Refused['flaw'], fileName?: string): Gathered => ({
  handIns: [],
  refused: [{ fileName, flaw }],
});

export function gatherText(text: string, fileName?: string): Gathered {
  if (text.length > MAX_HAND_INS_BYTES) return refusal('tooLarge', fileName);
  const pieces = handInPieces(text);
  if (!pieces.length) return refusal('none', fileName);
  if (pieces.length > MAX_HAND_INS_A_TEXT) return refusal('tooMany', fileName);
  const gathered: Gathered = { handIns: [], refused: [] };
  for (const [at, read] of pieces.map(readPiece).entries()) {
    if (typeof read !== 'string') gathered.handIns.push(read);
    else gathered.refused.push({ fileName, nth: pieces.length > 1 ? at + 1 : undefined, flaw: read });
  }
  return gathered;
}

async function gatherFile(file: File): Promise<Gathered> {
  if (file.size > MAX_HAND_INS_BYTES) return refusal('tooLarge', file.name);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? gatherText(decodeText(bytes), file.name) : refusal('unreadable', file.name);
}

export async function gatherFiles(files: File[]): Promise<Gathered> {
  const each = await Promise.all(files.map(gatherFile));
  return { handIns: each.flatMap((it) => it.handIns), refused: each.flatMap((it) => it.refused) };
}
