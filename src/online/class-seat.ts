import { unlessStalled } from '../files/patience.js';
import { CLASS_ROOM } from './class-protocol.js';
import { loadRoomLink } from './load-link.js';
import type { Refused } from './protocol.js';
import type { RoomError, RoomLink } from './room-link.js';
import type { Seat, SeatRecords } from './seat-records.js';

const RETRY_MS = 3000;
const PASSING = ['offline', 'too-many-requests', 'server-error'];
/** The seat is of no more use. */
const GONE = ['unknown-room', 'not-a-member'];

interface Visit<View, Message> {
  seat: Seat;
  link?: RoomLink<View, Message>;
  hasFailed?: boolean;
}

/** A teacher's or a pupil's place in a class: it takes one, remembers it and comes back to it. */
export class ClassSeat<View, Message> {
  /** The code of the refusal that ended the last visit, or kept it from beginning. */
  problem?: string;
  #visit?: Visit<View, Message>;

  constructor(
    readonly server: string,
    readonly records: SeatRecords,
    private readonly onChange: () => void,
  ) {}

  /** From its first view on. It is there while it reconnects too. */
  get link(): RoomLink<View, Message> | undefined {
    return this.#visit?.link;
  }

  get isEntering(): boolean {
    return !!this.#visit && !this.link;
  }

  /** It is coming back, and the server has not answered. */
  get isRetrying(): boolean {
    return this.isEntering && !!this.#visit!.hasFailed;
  }

  get isOnline(): boolean {
    return this.link?.status === 'online';
  }

  /** One try. A seat with no code creates a class, and one with no secret is a new member. */
  async enter(seat: Seat, options?: unknown): Promise<void> {
    const visit = this.#begin(seat);
    const problem = await this.#connect(visit, options);
    if (problem) this.#end(visit, problem);
  }

  /** Goes on trying while the server is away. */
  async comeBack(seat: Seat): Promise<void> {
    const visit = this.#begin(seat);
    while (visit === this.#visit) {
      const problem = await this.#connect(visit);
      if (!problem) return;
      if (!PASSING.includes(problem)) return this.#end(visit, problem);
      visit.hasFailed = true;
      this.onChange();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  async send(message: Message): Promise<Refused | undefined> {
    return this.link ? this.link.send(message) : { code: 'offline' };
  }

  /** A reload still comes back. */
  disconnect(): void {
    this.link?.close();
    this.#visit = undefined;
  }

  /** A reload no longer comes back. Unless it is `isGone`, the seat is kept for whoever asks for it. */
  leave(isGone = false): void {
    const seat = this.#visit?.seat;
    if (seat && isGone) this.records.remove(seat);
    else if (seat?.isPlaying) this.records.keep({ ...seat, isPlaying: false });
    this.records.setCurrent();
    this.disconnect();
    this.onChange();
  }

  #begin(seat: Seat): Visit<View, Message> {
    this.disconnect();
    this.problem = undefined;
    const visit = (this.#visit = { seat });
    this.onChange();
    return visit;
  }

  /** Gives the problem, if there is one. */
  async #connect(visit: Visit<View, Message>, options?: unknown): Promise<string | undefined> {
    try {
      const { RoomLink, newSecret } = await unlessStalled(loadRoomLink());
      visit.seat = { ...visit.seat, secret: visit.seat.secret || newSecret() };
      const { code, secret } = visit.seat;
      // The server may give the seat and its answer be lost.
      if (code) this.records.keep(visit.seat);
      const onChange = (link: RoomLink<View, Message>): void => this.#show(visit, link);
      await RoomLink.open<View, Message>({
        server: this.server,
        type: CLASS_ROOM,
        code,
        secret,
        options,
        onChange,
      });
    } catch (error) {
      return (error as RoomError).refused?.code ?? 'offline';
    }
  }

  #show(visit: Visit<View, Message>, link: RoomLink<View, Message>): void {
    if (visit !== this.#visit) return link.close();
    if (link.closedBy) return this.#end(visit, link.closedBy.code);
    if (!visit.link) {
      visit.link = link;
      visit.seat = { ...visit.seat, code: link.code };
      this.records.keep(visit.seat);
      this.records.setCurrent(visit.seat);
    }
    this.onChange();
  }

  #end(visit: Visit<View, Message>, problem: string): void {
    if (visit !== this.#visit) return;
    this.problem = problem;
    this.leave(GONE.includes(problem));
  }
}
