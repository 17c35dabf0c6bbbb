import { reachOf } from '../../../authoring/reach.js';
import { PUPILS_PAGE } from '../../../online/class-protocol.js';
import { qrCodeOf, type QrCode } from '../../../sharing/qr-code.js';

/** How pupils get in. `isLocalOnly` says that no other device can open the address. */
export interface Invitation {
  code: string;
  address: string;
  qr?: QrCode;
  isLocalOnly: boolean;
}

export function invitationTo(code: string, server: string, publicUrl?: string): Invitation {
  // A teacher opens `localhost`, which on a pupil's phone is the phone.
  const address = ((reachOf(server) === 'computer' && publicUrl) || server) + PUPILS_PAGE;
  return { code, address, qr: qrCodeOf(`${address}#${code}`), isLocalOnly: reachOf(address) === 'computer' };
}
