import type { Database } from './database.js';

export interface RoomRecord {
  code: string;
  type: string;
  /** Of the format of `data`. */
  version: number;
  /** The one Colyseus room that may write it. */
  liveId: string | null;
  expiresAt: number;
  data: unknown;
}

type Row = Omit<RoomRecord, 'data'> & { data: string };

const toRow = (record: RoomRecord): Row => ({ ...record, data: JSON.stringify(record.data) });

/** The table of rooms, which is the truth: a live room is only a copy of its row. */
export class RoomStore {
  private readonly sql;

  constructor(private readonly database: Database) {
    this.sql = {
      find: database.prepare<[string, number], Row>(
        `SELECT code, type, version, live_id AS liveId, expires_at AS expiresAt, data
         FROM rooms WHERE code = ? AND expires_at > ?`,
      ),
      add: database.prepare<Row>(
        'INSERT OR IGNORE INTO rooms VALUES (:code, :type, :version, :liveId, :expiresAt, :data)',
      ),
      save: database.prepare<Row>(
        `UPDATE rooms SET version = :version, expires_at = :expiresAt, data = :data
         WHERE code = :code AND live_id = :liveId`,
      ),
      claim: database.prepare('UPDATE rooms SET live_id = ? WHERE code = ? AND live_id IS ?'),
      isClaimed: database.prepare('SELECT 1 FROM rooms WHERE code = ? AND live_id = ?'),
      count: database.prepare<[], number>('SELECT count(*) FROM rooms').pluck(),
      remove: database.prepare('DELETE FROM rooms WHERE code = ? AND live_id = ?'),
      removeExpired: database.prepare('DELETE FROM rooms WHERE expires_at <= ?'),
    };
  }

  find(code: string): RoomRecord | undefined {
    const row = this.sql.find.get(code, Date.now());
    return row && { ...row, data: JSON.parse(row.data) };
  }

  count(): number {
    return this.sql.count.get()!;
  }

  /** False if the code is taken. */
  add(record: RoomRecord): boolean {
    return this.sql.add.run(toRow(record)).changes > 0;
  }

  /** False if the room is gone, or another live room has claimed it. */
  save(record: RoomRecord): boolean {
    return this.sql.save.run(toRow(record)).changes > 0;
  }

  /** Of several live rooms that claim the same record, one gets true. */
  claim(code: string, formerLiveId: string | null, liveId: string): boolean {
    return this.sql.claim.run(liveId, code, formerLiveId).changes > 0;
  }

  isClaimedBy({ code, liveId }: RoomRecord): boolean {
    return !!this.sql.isClaimed.get(code, liveId);
  }

  remove({ code, liveId }: RoomRecord): void {
    if (this.sql.remove.run(code, liveId).changes) this.emptyLog();
  }

  removeExpired(): void {
    if (this.sql.removeExpired.run(Date.now()).changes) this.emptyLog();
  }

  /** The write-ahead log holds earlier copies of what was deleted. */
  private emptyLog(): void {
    this.database.pragma('wal_checkpoint(TRUNCATE)');
  }
}
