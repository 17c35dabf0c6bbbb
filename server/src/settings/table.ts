import * as kinds from './kinds.js';
import type { Kind } from './kinds.js';

const optional = <Value>(kind: Kind<Value>) => ({ kind, fallback: undefined as Value | undefined });
const setting = <Value>(kind: Kind<Value>, fallback: Value) => ({ kind, fallback });

const count = kinds.whole(1, 1_000_000);

/** The keys of the properties file. docs/server.md explains each. */
export const SETTINGS = {
  host: setting(kinds.host, '127.0.0.1'),
  port: setting(kinds.whole(0, 65_535), 2567),
  url: optional(kinds.webUrl),
  origins: setting(kinds.origins, []),
  proxy: setting(kinds.yesOrNo, false),
  site: optional(kinds.folder),
  'tls.certificate': optional(kinds.file),
  'tls.key': optional(kinds.file),
  'expert.email': optional(kinds.email),
  'expert.wait': setting(kinds.duration, 600),
  'smtp.host': optional(kinds.host),
  'smtp.port': optional(kinds.whole(1, 65_535)),
  'smtp.security': optional(kinds.oneOf('starttls', 'tls', 'none')),
  'smtp.user': optional(kinds.text),
  'smtp.password': optional(kinds.text),
  'smtp.from': optional(kinds.email),
  'words.tiles': optional(kinds.file),
  'words.board': optional(kinds.file),
  'words.add': optional(kinds.file),
  'words.ban': optional(kinds.file),
  'words.idle': setting(kinds.duration, 86_400),
  'class.idle': setting(kinds.duration, 86_400),
  'redis.url': optional(kinds.redisUrl),
  'redis.processUrl': optional(kinds.webUrl),
  'database.journal': setting(kinds.oneOf('wal', 'delete'), 'wal'),
  'limit.requests': setting(count, 12_000),
  'limit.wrongCodes': setting(count, 120),
  'limit.rooms': setting(count, 1000),
  'limit.storedRooms': setting(count, 20_000),
  'limit.votes': setting(count, 2000),
  'limit.roomMail': setting(count, 10),
  'limit.mail': setting(count, 100),
};

export type SettingName = keyof typeof SETTINGS;

export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['fallback'] };

/** The first makes no sense without the second. */
export const NEEDS: [SettingName, SettingName][] = [
  ['tls.certificate', 'tls.key'],
  ['tls.key', 'tls.certificate'],
  ['expert.email', 'smtp.host'],
  ['smtp.host', 'expert.email'],
  ['smtp.user', 'smtp.password'],
  ['smtp.password', 'smtp.user'],
  ['redis.processUrl', 'redis.url'],
];
