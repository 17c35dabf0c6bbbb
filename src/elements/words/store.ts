import type { Connection } from '../../word-table/connection.js';
import { TableStore } from '../../word-table/store.js';
import type { Dictionary } from '../../words/dictionary/dictionary.js';
import { MAX_PLAYERS, type Entrant } from '../../words/game/model.js';
import type { Rules } from '../../words/rules/model.js';
import { Store } from '../store.js';
import type { OnlineForm, OnlineRoom } from './online/state.js';

/** What a game at this screen is played with. */
export interface Materials {
  rules: Rules;
  dictionary: Dictionary;
}

/** Why the materials did not load. `file` is as its attribute names it. */
export interface Failure {
  error: unknown;
  file?: string;
}

export interface WordsState {
  /** `starting` waits for the materials, `connecting` for the server, and `lobby` for the other players. */
  screen: 'menu' | 'seats' | 'starting' | 'online' | 'connecting' | 'lobby' | 'table';
  /** Who sits down for the next game. A name may still be empty. */
  entrants: Entrant[];
  materials?: Materials;
  failure?: Failure;
  /** The game in hand, which the menu can go back to. */
  table?: TableStore;
  form: OnlineForm;
  room?: OnlineRoom;
}

/** The element's screens. The game in hand has a store of its own. */
export class WordsStore extends Store<WordsState> {
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    super({ screen: 'menu', entrants: [], form: { name: '', code: '', seats: 2, isBusy: false } }, onChange);
    this.#onChange = onChange;
  }

  show(screen: WordsState['screen']): void {
    this.change({ screen });
  }

  /** With neither, they are loading. */
  setMaterials(materials?: Materials, failure?: Failure): void {
    this.change({ materials, failure });
  }

  seat(entrants: Entrant[]): void {
    this.change({ screen: 'seats', entrants: entrants.slice(0, MAX_PLAYERS) });
  }

  changeEntrant(seat: number, fields: Partial<Entrant>): void {
    const changed = (entrant: Entrant, index: number): Entrant =>
      index === seat ? { ...entrant, ...fields } : entrant;
    this.change({ entrants: this.state.entrants.map(changed) });
  }

  changeForm(fields: Partial<OnlineForm>): void {
    this.change({ form: { ...this.state.form, ...fields } });
  }

  showForm(fields: Partial<OnlineForm>): void {
    this.changeForm(fields);
    this.show('online');
  }

  setRoom(room: OnlineRoom): void {
    this.change({ room });
  }

  /** Forgets the room, with its game if that is the one in hand. */
  dropRoom(connection?: Connection): void {
    const { screen, table } = this.state;
    this.change({ room: undefined });
    this.changeForm({ isBusy: false });
    if (connection && connection === table?.connection) this.change({ table: undefined });
    const isRooms =
      screen === 'lobby' || screen === 'connecting' || (screen === 'table' && !this.state.table);
    if (isRooms) this.show('menu');
  }

  /** Shows a game, wherever it is judged. */
  play(connection: Connection): void {
    const table = new TableStore(connection, this.#onChange);
    this.change({ screen: 'table', table });
  }

  leave(): void {
    this.change({ screen: 'menu', table: undefined });
  }
}
