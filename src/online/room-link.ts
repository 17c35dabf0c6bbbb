import { Client, type Room, type SeatReservation } from 'colyseus.js';
import {
  ROOMS_PATH,
  tidyCode,
  type Entry,
  type EntryRequest,
  type Refused,
  type RoomReply,
} from './protocol.js';

const PATIENCE_MS = 10_000;
const HEARTBEAT_MS = 15_000;
const LONGEST_RETRY_MS = 4000;
const OFFLINE: Refused = { code: 'offline' };
/** Trying again cannot mend these. */
const FINAL_CODES = ['unknown-room', 'not-a-member', 'newer-version', 'forbidden-origin'];

export class RoomError extends Error {
  constructor(readonly refused: Refused) {
    super(refused.message ?? refused.code);
  }
}

export interface LinkOptions<View> extends EntryRequest {
  /** The server's absolute URL. */
  server: string;
  /** With none, a room is created. */
  code?: string;
  onChange?(link: RoomLink<View>): void;
}

export const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join(
    '',
  );

/** A member's connection to a room. It comes back by itself after a lost network or a restart of the server. */
export class RoomLink<View, Message = unknown> {
  code = '';
  publicUrl?: string;
  view!: View;
  status: 'online' | 'reconnecting' | 'closed' = 'reconnecting';
  /** Why the server closed it for good. */
  closedBy?: Refused;

  private room?: Room;
  private timer?: ReturnType<typeof setTimeout>;
  private lastId = 0;
  private readonly waiting = new Map<number, (refused?: Refused) => void>();

  private constructor(private readonly settings: LinkOptions<View>) {}

  /** Settles once the first view has come. It throws a `RoomError`. */
  static async open<View, Message = unknown>(settings: LinkOptions<View>): Promise<RoomLink<View, Message>> {
    const link = new RoomLink<View, Message>(settings);
    link.code = tidyCode(settings.code ?? '');
    await link.connect(settings.options);
    return link;
  }

  /** Gives nothing once the server has stored the effect. It is never sent twice: after `offline`, see the view. */
  send(message: Message): Promise<Refused | undefined> {
    return this.request('request', message);
  }

  close(): void {
    this.status = 'closed';
    this.dropSocket();
  }

  private async request(type: 'request' | 'ping', message?: Message): Promise<Refused | undefined> {
    if (this.status !== 'online') return OFFLINE;
    const id = ++this.lastId;
    const silence = setTimeout(() => this.reconnect(), PATIENCE_MS);
    this.room!.sendBytes(type, new TextEncoder().encode(JSON.stringify({ id, message })));
    const refused = await new Promise<Refused | undefined>((resolve) => this.waiting.set(id, resolve));
    clearTimeout(silence);
    this.waiting.delete(id);
    return refused;
  }

  private async enter(options: unknown): Promise<Entry> {
    const { server, type, secret } = this.settings;
    const path = this.code ? `${ROOMS_PATH}/${encodeURIComponent(this.code)}` : ROOMS_PATH;
    const response = await fetch(`${server.replace(/\/$/, '')}/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type, secret, options }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const body = await response.json();
    if (!response.ok) throw new RoomError(body);
    return body;
  }

  private async connect(options?: unknown): Promise<void> {
    try {
      const { code, publicUrl, reservation } = await this.enter(options);
      Object.assign(this, { code, publicUrl });
      await this.openSocket(reservation as SeatReservation);
    } catch (error) {
      this.dropSocket();
      throw error instanceof RoomError ? error : new RoomError(OFFLINE);
    }
  }

  private openSocket(reservation: SeatReservation): Promise<void> {
    return new Promise((resolve, reject) => {
      let isLate = false;
      const patience = setTimeout(() => ((isLate = true), reject(new Error('No answer'))), PATIENCE_MS);
      const fail = (error: unknown) => (clearTimeout(patience), reject(error));
      new Client(this.settings.server).consumeSeatReservation(reservation).then((room) => {
        if (isLate || this.status === 'closed') return fail(room.connection.close());
        this.room = room;
        room.onLeave((code) => (this.status === 'online' ? this.reconnect() : fail(code)));
        room.onMessage('reply', ({ id, refused }: RoomReply) => this.waiting.get(id)?.(refused));
        room.onMessage('view', (json: string) => {
          clearTimeout(patience);
          this.show(JSON.parse(json));
          resolve();
        });
      }, fail);
    });
  }

  private show(view: View): void {
    if (this.status !== 'online') this.beatLater();
    this.status = 'online';
    this.view = view;
    this.settings.onChange?.(this);
  }

  /** A socket whose network has gone may look open for minutes. */
  private beatLater(): void {
    this.timer = setTimeout(async () => {
      if (!(await this.request('ping'))) this.beatLater();
    }, HEARTBEAT_MS);
  }

  private dropSocket(): void {
    clearTimeout(this.timer);
    this.room?.removeAllListeners();
    this.room?.onMessage('*', () => {});
    this.room?.connection.close();
    this.room = undefined;
    for (const settle of this.waiting.values()) settle(OFFLINE);
  }

  private reconnect(delay = 250): void {
    if (this.status === 'closed') return;
    this.dropSocket();
    this.status = 'reconnecting';
    const retry = ({ refused }: RoomError) => {
      if (!FINAL_CODES.includes(refused.code)) return this.reconnect(Math.min(2 * delay, LONGEST_RETRY_MS));
      this.closedBy = refused;
      this.close();
      this.settings.onChange?.(this);
    };
    // At random, so that a whole school does not come back in the same instant.
    this.timer = setTimeout(() => this.connect().catch(retry), delay * (0.5 + Math.random()));
    this.settings.onChange?.(this);
  }
}
