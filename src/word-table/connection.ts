import type { Action, Play, Refusal, SeatView } from '../words/game/model.js';

/** The rules' refusal, or that the words could not be checked. */
export type TableRefusal = Refusal | { error: 'no-dictionary'; words?: undefined };

/** One screen's link to a game, wherever that is judged: in this page, in a story or on a server. */
export interface Connection {
  /** The game as the seat that plays here sees it. It is a new object after each change. */
  readonly view: SeatView;
  /** People take turns at this screen, so a rack is covered until its player asks for it. */
  readonly isShared?: boolean;
  /** A word that the dictionary lacks may be sent to an expert. */
  readonly hasExpert?: boolean;
  /** Calls back whenever `view` has changed, until the function that it gives is called. */
  subscribe(listener: () => void): () => void;
  /** Settles once the action is judged, with the refusal if there is one. It rejects if it could not be sent. */
  send(action: Action): Promise<TableRefusal | undefined>;
  hint?(): Play | undefined;
  /** Only where the expert is at this screen. */
  decide?(isAccepted: boolean): void;
}
