import type { ReactiveController } from 'lit';
import { unlessStalled } from '../../../files/patience.js';
import { loadRoomLink } from '../../../online/load-link.js';
import { CODE_LENGTH, tidyCode } from '../../../online/protocol.js';
import type { RoomError } from '../../../online/room-link.js';
import { SeatRecords, type Seat } from '../../../online/seat-records.js';
import { serverUrl } from '../../../online/server-url.js';
import { WORDS_ROOM, type WordsOptions } from '../../../online/words-protocol.js';
import type { WordsHost } from '../host.js';
import { OnlineConnection, type WordsLink } from '../online/connection.js';
import { forgetInvitedCode, invitationTo, invitedCode } from '../online/invitation.js';
import { PROBLEMS, type Invitation, type Problem } from '../online/state.js';
import type { WordsStore } from '../store.js';

const RETRY_MS = 3000;

const problemOf = (code?: string): Problem => PROBLEMS.find((problem) => problem === code) ?? 'offline';

/** One stay in a room, from asking to enter until leaving. */
interface Visit {
  seat: Seat;
  link?: WordsLink;
  invitation?: Invitation;
  connection?: OnlineConnection;
}

/** Creates, joins and resumes the games that a server judges. */
export class OnlineGames implements ReactiveController {
  readonly #host: WordsHost;
  readonly #store: WordsStore;
  #owner?: string;
  #server = '';
  #seats?: SeatRecords;
  #visit?: Visit;

  constructor(host: WordsHost, store: WordsStore) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdate(): void {
    const { server, storage, tiles, board, isConnected } = this.#host;
    const owner = JSON.stringify([server, storage, tiles, board]);
    if (owner !== this.#owner && isConnected) {
      this.#owner = owner;
      this.#setUp();
    }
    const connection = this.#visit?.connection;
    const isPutAway = connection && connection !== this.#store.state.table?.connection;
    if (isPutAway) this.#putAway();
  }

  /** The seat is kept, and is taken up again if the element comes back. */
  hostDisconnected(): void {
    if (!this.#visit) return;
    this.#disconnect();
    this.#owner = undefined;
  }

  /** Shows the menu of games by code. */
  showForm(code?: string): void {
    const [last] = this.#seats?.all() ?? [];
    const name = this.#store.state.form.name || (last?.name ?? '');
    this.#store.showForm({ name, code: code ?? (last?.isPlaying ? last.code : ''), problem: undefined });
    // It comes while they type, and a failure shows when they press.
    loadRoomLink().catch(() => {});
  }

  /** For when the address changes under an open page. */
  followInvitation(): void {
    const code = invitedCode();
    if (this.#seats && code !== undefined && code !== this.#visit?.seat.code) this.showForm(code);
  }

  create(): void {
    const { name, seats } = this.#store.state.form;
    void this.#enter({ code: '', name: name.trim(), secret: '' }, { name: name.trim(), seats });
  }

  /** The same name in the same browser is the same player, who gets their seat back. */
  join(): void {
    const { form } = this.#store.state;
    const [code, name] = [tidyCode(form.code), form.name.trim()];
    if (code.length !== CODE_LENGTH) return this.#store.changeForm({ problem: 'short-code' });
    const known = this.#seats!.all().find((seat) => seat.code === code && seat.name === name);
    void this.#enter(known ?? { code, name, secret: '' }, { name });
  }

  /** Before the game begins, this frees the seat. */
  async leave(): Promise<void> {
    const visit = this.#visit;
    this.#putAway(true);
    this.#store.show('menu');
    if (visit?.link && !(await visit.link.send({ type: 'leave' }))) this.#seats?.remove(visit.seat);
    visit?.link?.close();
  }

  #setUp(): void {
    const { server, records, storage } = this.#host;
    this.#disconnect();
    this.#seats = undefined;
    if (typeof server !== 'string') return;
    this.#server = serverUrl(server);
    this.#seats = new SeatRecords(records, 'words', this.#server, storage);
    const [seat, code] = [this.#seats.current(), invitedCode()];
    if (code !== undefined && code !== seat?.code) return this.showForm(code);
    if (!seat) return;
    this.#store.show('connecting');
    void this.#enter(seat);
  }

  /** With no options it is a return to a seat, which goes on trying while the server is away. */
  async #enter(seat: Seat, options?: WordsOptions): Promise<void> {
    if (this.#store.state.form.isBusy) return;
    if (options) this.#putAway();
    const visit: Visit = (this.#visit = { seat });
    if (options) this.#store.changeForm({ isBusy: true, problem: undefined });
    try {
      await this.#connect(visit, options);
    } catch (error) {
      if (visit !== this.#visit) return;
      const problem = problemOf((error as RoomError).refused?.code);
      const isPassing = problem === 'offline' || problem === 'too-many-requests';
      if (options || !isPassing) return this.#fail(visit, problem);
      setTimeout(() => visit === this.#visit && this.#enter(seat), RETRY_MS);
    }
  }

  async #connect(visit: Visit, options?: WordsOptions): Promise<void> {
    const { RoomLink, newSecret } = await unlessStalled(loadRoomLink());
    visit.seat = { ...visit.seat, secret: visit.seat.secret || newSecret() };
    const { code, secret } = visit.seat;
    // The server may give the seat and its answer be lost.
    if (code) this.#seats?.keep(visit.seat);
    const onChange = (link: WordsLink): void => (visit === this.#visit ? this.#show(visit, link) : undefined);
    const link = await RoomLink.open({
      server: this.#server,
      type: WORDS_ROOM,
      code,
      secret,
      options,
      onChange,
    });
    if (visit !== this.#visit) link.close();
  }

  #show(visit: Visit, link: WordsLink): void {
    if (link.closedBy) return this.#fail(visit, problemOf(link.closedBy.code));
    const store = this.#store;
    const { view, code, status } = link;
    const isPlaying = Boolean(view.game && !view.game.result);
    const isFirst = !visit.link;
    visit.link = link;
    visit.invitation ??= invitationTo(code, this.#server, link.publicUrl);
    if (isFirst || isPlaying !== visit.seat.isPlaying) {
      visit.seat = { ...visit.seat, code, isPlaying };
      this.#seats!.keep(visit.seat);
      this.#seats!.setCurrent(visit.seat);
      forgetInvitedCode();
    }
    store.setRoom({ view, invitation: visit.invitation, isReconnecting: status !== 'online' });
    if (isFirst) store.changeForm({ isBusy: false });
    if (visit.connection) return visit.connection.refresh();
    if (!view.game) return isFirst ? store.show('lobby') : undefined;
    visit.connection = new OnlineConnection(link, () => store.state.materials?.dictionary);
    store.play(visit.connection);
  }

  #fail(visit: Visit, problem: Problem): void {
    this.#putAway();
    if (['unknown-room', 'room-full', 'not-a-member'].includes(problem)) this.#seats?.remove(visit.seat);
    this.#store.showForm({
      problem,
      name: visit.seat.name,
      code: visit.seat.code || this.#store.state.form.code,
    });
  }

  /** A reload no longer goes back to this game. Its code and the same name still do. */
  #putAway(keepsLink = false): void {
    const visit = this.#visit;
    if (!visit) return;
    if (visit.seat.isPlaying) this.#seats!.keep({ ...visit.seat, isPlaying: false });
    this.#seats!.setCurrent();
    this.#disconnect(keepsLink);
  }

  #disconnect(keepsLink = false): void {
    const visit = this.#visit;
    if (!visit) return;
    this.#visit = undefined;
    if (!keepsLink) visit.link?.close();
    this.#store.dropRoom(visit.connection);
  }
}
