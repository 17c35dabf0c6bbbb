import { decodeText } from '../../guion/decode.js';
import { isMedia } from '../../model/media-types.js';
import { handInPieces, MAX_HAND_INS_BYTES } from '../../sharing/hand-in-codes.js';

/** By its name or, since chats and classroom apps rename files, by its text. */
export async function isHandInFile(file: File): Promise<boolean> {
  if (/\.entrega\b[^.]*(\.txt)?$/i.test(file.name)) return true;
  if (file.size > MAX_HAND_INS_BYTES || isMedia(file.name) || /\.(zip|html?)$/i.test(file.name)) return false;
  const text = await file.arrayBuffer().then(decodeText, () => '');
  return handInPieces(text).length > 0;
}
