import { html } from 'lit';
import type { TableParts } from '../../../word-table/views/context.js';
import type { OnlineRoom } from '../online/state.js';
import type { View } from './view.js';

function promptOf(
  { word }: View,
  { view: { game, people }, isReconnecting }: OnlineRoom,
): string | undefined {
  if (game!.result) return;
  if (isReconnecting) return word('reconnecting');
  const { name, isConnected } = people[game!.turn]!;
  return isConnected || game!.wantToEnd.length ? undefined : word('isAway', name);
}

/** What a table says and shows differently when its players are at other screens. */
export function withRoom(parts: TableParts, view: View, room: OnlineRoom): TableParts {
  const { people, unanswered } = room.view;
  return {
    ...parts,
    word: (key, ...values) => view.word((key === 'not-accepted' && unanswered) || key, ...values),
    portrait: (seat) =>
      html`<span class="presence ${people[seat]!.isConnected ? '' : 'away'}">${parts.portrait(seat)}</span>`,
    prompt: promptOf(view, room) ?? parts.prompt,
  };
}
