import { Room, type Client } from '@colyseus/core';
import type { Refused, RoomReply } from '../../../src/online/protocol.js';
import { Refusal } from '../refusal.js';
import type { RoomRecord, RoomStore } from '../storage/room-store.js';
import { limitMessages } from './limit-messages.js';
import { readRequest } from './read-request.js';
import type { RoomContext, RoomType } from './room-type.js';

const MAX_PAGES_PER_MEMBER = 4;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Opening {
  code: string;
  formerLiveId: string | null;
}

export interface RoomServices {
  store: RoomStore;
  types: Map<string, RoomType>;
}

type Page = Client<{ member: string; lastView?: string }>;

/** The sockets of one stored room. It stores each change, and only then shows it. Its rules are its type's. */
export class LiveRoom extends Room {
  private store!: RoomStore;
  private type!: RoomType;
  private record!: RoomRecord;
  private timer?: NodeJS.Timeout;
  private replies: [Page, RoomReply][] = [];
  private isFlushDue = false;
  private isClosed = false;

  override onCreate({ code, formerLiveId, services }: Opening & { services: () => RoomServices }): void {
    // There is no Colyseus state to patch: members get views that differ, as messages.
    this.patchRate = 0;
    const { store, types } = services();
    const record = store.claim(code, formerLiveId, this.roomId) && store.find(code);
    // Another process was first. With no seat reserved, this room disposes of itself.
    if (!record) return void (this.isClosed = true);
    Object.assign(this, { store, record, type: types.get(record.type) });
    this.onMessage('request', (page: Page, bytes: Buffer) =>
      this.answer(page, bytes, (message) =>
        this.attempt((data) => this.type.receive(data, page.userData!.member, message, this.context())),
      ),
    );
    this.onMessage('ping', (page: Page, bytes: Buffer) => this.answer(page, bytes, () => this.checkClaim()));
    this.onMessage('*', (page: Page) => page.leave());
    this.setTimer();
  }

  override onJoin(page: Page, { member }: { member: string }): void {
    page.userData = { member };
    if (this.isClosed) return page.leave();
    limitMessages(page, this.type.maxMessageBytes);
    const own = this.pages().filter(({ userData }) => userData!.member === member);
    for (const old of own.slice(0, -MAX_PAGES_PER_MEMBER)) old.leave();
    this.flushSoon();
  }

  override onLeave(): void {
    this.flushSoon();
  }

  override onDispose(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  /** Called by name, perhaps from another process, as is `tell`. */
  admit(member: string, options: unknown): Refused | undefined {
    return this.attempt((data) =>
      this.type.isMember(data, member) ? data : this.type.admit(data, member, options),
    );
  }

  tell(event: unknown): Refused | undefined {
    return this.attempt((data) => this.type.hear!(data, event, this.context()));
  }

  private pages(): Page[] {
    return (this.clients as Page[]).filter(({ userData }) => userData);
  }

  private context(): RoomContext {
    return { code: this.record.code, connected: new Set(this.pages().map((page) => page.userData!.member)) };
  }

  private answer(page: Page, bytes: Buffer, handle: (message: unknown) => Refused | undefined): void {
    const request = readRequest(bytes);
    if (!request || !this.type.isMember(this.record.data, page.userData!.member)) return page.leave();
    const refused = handle(request.message);
    const reply = { id: request.id, ...(refused && { refused }) };
    if (this.isFlushDue && !this.isClosed) this.replies.push([page, reply]);
    else page.send('reply', reply);
  }

  /** Another process may have taken this one for dead. Its pages would then wait here for ever. */
  private checkClaim(): undefined {
    if (!this.store.isClaimedBy(this.record)) this.close();
  }

  private attempt(change: (data: unknown) => unknown): Refused | undefined {
    if (this.isClosed) return { code: 'offline' };
    try {
      const data = change(this.record.data);
      if (data === null) this.remove();
      else if (data !== this.record.data) this.save(data);
    } catch (error) {
      if (error instanceof Refusal) return { ...error.toJSON(), status: error.status };
      console.error(error);
      return { code: 'server-error', status: 500 };
    }
  }

  private save(data: unknown): void {
    const before = this.record.data;
    const record = { ...this.record, data, expiresAt: Date.now() + this.type.idleSeconds * 1000 };
    if (!this.store.save(record)) {
      this.close();
      throw new Refusal('offline', 503);
    }
    this.record = record;
    this.setTimer();
    this.flushSoon();
    this.type.changed?.(before, data, this.context());
  }

  private remove(): void {
    this.close();
    this.store.remove(this.record);
  }

  /** The pages then enter again, and learn whether the room has moved or gone. */
  private close(): void {
    this.isClosed = true;
    setImmediate(() => void this.disconnect());
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const alarm = this.type.alarm?.(this.record.data);
    const rings = alarm && alarm.at < this.record.expiresAt;
    const delay = Math.min((rings ? alarm.at : this.record.expiresAt) - Date.now(), LONGEST_TIMER_MS);
    this.timer = setTimeout(() => (rings ? this.tell(alarm.event) : this.close()), Math.max(delay, 0));
  }

  /** Changes that arrive together, such as a class's votes, are shown once. */
  private flushSoon(): void {
    if (this.isFlushDue) return;
    this.isFlushDue = true;
    setImmediate(() => {
      this.isFlushDue = false;
      if (!this.isClosed) this.sendViews();
      for (const [page, reply] of this.replies.splice(0)) page.send('reply', reply);
      if (this.isClosed) return;
      for (const page of this.pages()) {
        if (!this.type.isMember(this.record.data, page.userData!.member)) page.leave();
      }
    });
  }

  private sendViews(): void {
    const context = this.context();
    for (const page of this.pages()) {
      const { member, lastView } = page.userData!;
      if (!this.type.isMember(this.record.data, member)) continue;
      const view = JSON.stringify(this.type.view(this.record.data, member, context));
      if (view !== lastView) page.send('view', view);
      page.userData!.lastView = view;
    }
  }
}
