import { nameKey } from '../model/names.js';
import type { PupilMessage, PupilView, Vote } from '../online/class-protocol.js';
import { ClassSeat } from '../online/class-seat.js';
import { CODE_LENGTH, tidyCode } from '../online/protocol.js';
import { SeatRecords } from '../online/seat-records.js';

const REFUSALS = [
  'bad-request',
  'unknown-room',
  'class-locked',
  'room-full',
  'not-a-member',
  'too-many-requests',
] as const;

export type Problem = (typeof REFUSALS)[number] | 'no-name' | 'short-code' | 'class-ended' | 'offline';

/** A pupil's page: the form, the seat, and the answer on its way. */
export class PupilStore {
  readonly seat: ClassSeat<PupilView, PupilMessage>;
  code = '';
  /** The seat was this browser's already, so there is no form to show while it connects. */
  isReturning = false;
  /** The last answer given, until the server has it. */
  unsent?: { round: number; value: Vote; hasFailed?: boolean };
  #formProblem?: Problem;
  readonly #onChange: () => void;

  constructor(server: string, onChange: () => void) {
    this.#onChange = onChange;
    const records = new SeatRecords({ unstored: new Map(), lasting: true }, 'pupil', server);
    this.seat = new ClassSeat(server, records, () => this.#changed());
  }

  get problem(): Problem | undefined {
    const { problem } = this.seat;
    if (this.#formProblem || !problem) return this.#formProblem;
    if (this.isReturning && problem === 'unknown-room') return 'class-ended';
    return REFUSALS.find((code) => code === problem) ?? 'offline';
  }

  /** Goes back to the class in the address, if this browser is in it. With no code there, it may be another day's. */
  start(invitedCode: string): void {
    const current = this.seat.records.current();
    this.code = tidyCode(invitedCode);
    this.isReturning = !!this.code && current?.code === this.code;
    if (!this.isReturning) this.seat.leave();
    else if (!this.seat.link) void this.seat.comeBack(current!);
  }

  /** The same name in the same browser is the same pupil, who gets their seat back. */
  join(typedName: string, typedCode: string): void {
    const [name, code] = [typedName.trim(), tidyCode(typedCode)];
    this.code = code;
    this.isReturning = false;
    this.#formProblem = !name ? 'no-name' : code.length === CODE_LENGTH ? undefined : 'short-code';
    if (this.#formProblem || this.seat.isEntering) return this.#onChange();
    const known = this.seat.records
      .all()
      .find((seat) => seat.code === code && nameKey(seat.name) === nameKey(name));
    void this.seat.enter({ code, name, secret: known?.secret ?? '', isPlaying: true }, { name });
  }

  /** For the next child at a shared tablet. The name stays in the class, with its answers. */
  leave(): void {
    this.isReturning = false;
    this.seat.leave();
  }

  async answer(round: number, value: Vote): Promise<void> {
    const unsent = (this.unsent = { round, value });
    this.#onChange();
    const refused = await this.seat.send({ type: 'answer', round, value });
    if (unsent !== this.unsent) return;
    this.unsent = refused && { ...unsent, hasFailed: true };
    this.#onChange();
  }

  /** An answer given while the network was away is sent when it is back. */
  #changed(): void {
    const { link, isOnline } = this.seat;
    const round = link?.view.round;
    if (link) this.isReturning = true;
    if (round?.number !== this.unsent?.round || round?.state !== 'open') this.unsent = undefined;
    if (this.unsent?.hasFailed && isOnline) void this.answer(this.unsent.round, this.unsent.value);
    this.#onChange();
  }
}
