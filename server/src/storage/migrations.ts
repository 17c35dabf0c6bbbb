/**
 * The database's version is the number of these that it has had. Add to the end, and never change one that
 * was released.
 */
export const MIGRATIONS = [
  `CREATE TABLE rooms (
     code TEXT PRIMARY KEY,
     type TEXT NOT NULL,
     version INTEGER NOT NULL,
     live_id TEXT,
     expires_at INTEGER NOT NULL,
     data TEXT NOT NULL
   ) STRICT;
   CREATE TABLE accepted_words (word TEXT PRIMARY KEY, accepted_at INTEGER NOT NULL) STRICT;
   CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL) STRICT;
   CREATE TABLE votes (
     reading_id TEXT PRIMARY KEY,
     story_id TEXT NOT NULL,
     stars INTEGER NOT NULL CHECK (stars BETWEEN 0 AND 5)
   ) STRICT;
   CREATE INDEX votes_by_story ON votes (story_id, stars);`,
];
