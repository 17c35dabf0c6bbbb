import { reachOf } from '../../../authoring/reach.js';
import { tidyCode } from '../../../online/protocol.js';
import { qrCodeOf } from '../../../sharing/qr-code.js';
import type { Invitation } from './state.js';

const MARK = '#partida=';
/** The page of the game on the site that the server itself serves. */
const SERVERS_PAGE = 'palabras.html';

/** The code in the page's address, which a QR put there. */
export const invitedCode = (): string | undefined =>
  location.hash.startsWith(MARK) ? tidyCode(location.hash.slice(MARK.length)) : undefined;

/** Or a reload would ask to join a game that is long over. */
export function forgetInvitedCode(): void {
  if (invitedCode() !== undefined) history.replaceState(history.state, '', location.href.split('#')[0]);
}

/** A teacher opens `localhost`, which on a pupil's phone is the phone. */
function pageForOthers(server: string, publicUrl?: string): string {
  const page = location.href.split('#')[0]!;
  if (reachOf(page) !== 'computer' || !publicUrl) return page;
  return publicUrl + (page.startsWith(server) ? page.slice(server.length) : SERVERS_PAGE);
}

export function invitationTo(code: string, server: string, publicUrl?: string): Invitation {
  const address = pageForOthers(server, publicUrl);
  return { code, address, qr: qrCodeOf(address + MARK + code), isLocalOnly: reachOf(address) === 'computer' };
}
