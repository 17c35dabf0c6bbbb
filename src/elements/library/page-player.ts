import type { CuentoPlayer } from '../player/cuento-player.js';
import type { LibraryHost } from './host.js';

const isPlayer = (element: Element | null): element is CuentoPlayer => element?.localName === 'cuento-player';

/** The player that a library drives: the one that `for` names, or the nearest free one that no other library names. */
export function pagePlayerOf(host: LibraryHost): CuentoPlayer | undefined {
  const root = (host.isConnected ? host.getRootNode() : document) as Document | ShadowRoot;
  if (host.for) return [root.getElementById(host.for)].find(isPlayer);
  const named = [...root.querySelectorAll('cuento-library')].map((library) => library.for);
  const free = [...root.querySelectorAll('cuento-player')].filter(
    (player) => !player.hasOwnStory && !(player.id && named.includes(player.id)),
  );
  const follows = (player: Element): number =>
    host.compareDocumentPosition(player) & Node.DOCUMENT_POSITION_FOLLOWING;
  return free.find(follows) ?? free.at(-1);
}
