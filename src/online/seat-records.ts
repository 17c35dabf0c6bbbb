// The seats that this browser has taken on a server. The secret is what gives one back.
import { writeRecord, readRecord, type Records } from '../reader/records.js';

const MAX_SEATS = 8;

export interface Seat {
  code: string;
  name: string;
  secret: string;
  /** Its game or class is under way, and was not put away. */
  isPlaying?: boolean;
}

const isSeat = (seat?: Partial<Seat>): seat is Seat =>
  [seat?.code, seat?.name, seat?.secret].every((field) => typeof field === 'string');

export class SeatRecords {
  readonly #records: Records;
  readonly #key: string;

  /** `kind` keeps apart the seats of players, teachers and pupils. */
  constructor(records: Records, kind: 'words' | 'teacher' | 'pupil', server: string, reader = '') {
    this.#records = records;
    this.#key = `${kind}-seats:${JSON.stringify([reader, server])}`;
  }

  /** The latest first. */
  all(): Seat[] {
    const seats = readRecord(this.#records, this.#key)?.seats;
    return Array.isArray(seats) ? seats.filter(isSeat) : [];
  }

  keep(seat: Seat): void {
    this.#write([seat, ...this.#without(seat)].slice(0, MAX_SEATS));
  }

  remove(seat: Seat): void {
    this.#write(this.#without(seat));
  }

  /** This tab's own seat, so that two tabs can be two players. A new tab takes up a game that was under way. */
  current(): Seat | undefined {
    const secret = this.#inTab((storage, key) => storage.getItem(key));
    return this.all().find((seat) => (typeof secret === 'string' ? seat.secret === secret : seat.isPlaying));
  }

  setCurrent(seat?: Seat): void {
    this.#inTab((storage, key) => storage.setItem(key, seat?.secret ?? ''));
  }

  #without({ secret }: Seat): Seat[] {
    return this.all().filter((other) => other.secret !== secret);
  }

  #write(seats: Seat[]): void {
    writeRecord(this.#records, this.#key, { seats });
  }

  #inTab<Result>(use: (storage: Storage, key: string) => Result): Result | undefined {
    try {
      return this.#records.lasting ? use(sessionStorage, `cuento:${this.#key}`) : undefined;
    } catch {
      // Denied storage reads as empty.
    }
  }
}
