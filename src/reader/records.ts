export const PREFIX = 'cuento:';

/** The version of every record that this release keeps in the browser. */
const RECORD_VERSION = 1;

/** Versioned records in the browser's storage, or in memory where that is denied, full or not wanted. */
export interface Records {
  /** What could not be stored. `null` hides a stored record that could not be removed. */
  unstored: Map<string, string | null>;
  lasting?: boolean;
}

/** `reader` is the `storage` attribute: a pupil's id, or nothing. */
export const progressKey = (
  kind: 'save' | 'endings' | 'heroes' | 'answers',
  storyId: string,
  reader?: string | null,
): string => `${kind}:${JSON.stringify([reader ?? '', storyId])}`;

/** A record's text, unchecked. */
export function readJson({ unstored, lasting }: Records, key: string): string | null | undefined {
  try {
    return unstored.has(key) || !lasting ? unstored.get(key) : localStorage.getItem(PREFIX + key);
  } catch {
    // Denied storage reads as empty.
  }
}

/** Nothing for a record that is missing, corrupt or of another version. Its fields are still unchecked. */
export function readRecord(records: Records, key: string): Record<string, unknown> | undefined {
  try {
    const record = JSON.parse(readJson(records, key)!) as Record<string, unknown>;
    if (record.version === RECORD_VERSION) return record;
  } catch {
    // A corrupt record reads as none.
  }
}

/** Parsing a long save before each of its own updates would be wasted. */
let lastWritten: string | null = null;

function isNewer(json: string | null): boolean {
  try {
    return json !== lastWritten && (JSON.parse(json!) as { version: number }).version > RECORD_VERSION;
  } catch {
    return false;
  }
}

/** With no record, removes the key. A newer release's record is never touched. */
export function writeRecord<Kept extends object>(
  { unstored, lasting }: Records,
  key: string,
  record?: Kept,
  toJson: (record: Kept) => string = JSON.stringify,
): void {
  const json = record ? toJson({ version: RECORD_VERSION, ...record }) : null;
  unstored.set(key, json);
  try {
    if (!lasting || isNewer(localStorage.getItem(PREFIX + key))) return;
    if (json) localStorage.setItem(PREFIX + key, (lastWritten = json));
    else localStorage.removeItem(PREFIX + key);
    unstored.delete(key);
  } catch {
    // Denied or full: the record stays in memory.
  }
}
