import { reachOf, type Reach } from '../authoring/reach.js';
import type { PreparedStory } from '../authoring/prepared-story.js';
import { qrCodeOf, type QrCode } from './qr-code.js';
import { BROWSER_LENGTH, CHAT_LENGTH, writeStoryLink } from './story-link.js';

export interface Shared {
  /** None if no browser would open it. */
  link?: string;
  /** None if the link does not fit in one. */
  code?: QrCode;
  isTooLongForChats: boolean;
  /** The story's own files and web addresses, which a link does not carry. */
  leftOut: string[];
  reach: Reach;
}

/** Whether this can be the address of a `leer.html`. */
export function isReaderAddress(address: string): boolean {
  try {
    return /^(https?|file):$/.test(new URL(address).protocol);
  } catch {
    return false;
  }
}

/** A story's link, and all that its author should know before sending it. */
export function shareStory({ text, paths, addresses }: PreparedStory, reader: string): Shared {
  const link = writeStoryLink(new URL(reader).href, text);
  return {
    link: link.length > BROWSER_LENGTH ? undefined : link,
    code: qrCodeOf(link),
    isTooLongForChats: link.length > CHAT_LENGTH,
    leftOut: [...paths, ...addresses],
    reach: reachOf(reader),
  };
}
