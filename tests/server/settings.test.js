import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import Sqlite from 'better-sqlite3';
import { refuseToServe } from '../../server/src/http/site.ts';
import { readProperties, readSettings } from '../../server/src/settings/read.ts';
import { SETTINGS } from '../../server/src/settings/table.ts';
import { migrate, openDatabase } from '../../server/src/storage/database.ts';
import { MIGRATIONS } from '../../server/src/storage/migrations.ts';
import { folderWith } from '../support/command.js';
import { readPage } from '../support/docs.js';
import { ENCODINGS } from '../support/encodings.js';

process.env.LC_ALL = 'en_US';

const read = (text) => readProperties(Buffer.from(text), 'server.properties');

test('a properties file reads the same however it was saved', () => {
  const text =
    '# Año\r\n\r\n  PORT : 8080  \r\nproxy=Sí\r\nhost=\r\norigins = https://A.example/, \\\r\n  http\\://b.example:81\r\nsmtp.password = C:\\new\\\\ñ#1\r\nexpert.wait = "2 h"';
  for (const encode of Object.values(ENCODINGS)) {
    assert.deepEqual(readProperties(encode(text), 'a'), {
      port: 8080,
      proxy: true,
      origins: ['https://a.example', 'http://b.example:81'],
      'smtp.password': 'C:\\new\\ñ#1',
      'expert.wait': 7200,
    });
  }
});

test('one pair of quotation marks around a value is dropped, from a password too', () => {
  const read = (line) => Object.values(readProperties(Buffer.from(line), 'a'));
  for (const written of ['"a b"', "'a b'", '“a b”'])
    assert.deepEqual(read(`smtp.password=${written}`), ['a b']);
  assert.deepEqual(read('smtp.password = ""a""'), ['"a"']);
  assert.deepEqual(read('smtp.password = "a'), ['"a']);
  assert.deepEqual(read('port = ""'), []);
  assert.deepEqual(read('origins = "http://a.example", "http://b.example"'), [
    ['http://a.example', 'http://b.example'],
  ]);
});

test('a wrong value is named, with its key', () => {
  for (const [key, value] of [
    ['port', '70000'],
    ['port', '80 # web'],
    ['host', '192.168.1.300'],
    ['url', 'colegio.example'],
    ['origins', 'https://colegio.example/cuentos'],
    ['origins', 'https://*.example'],
    ['expert.email', 'a@b.example, c@d.example'],
    ['expert.wait', '10'],
    ['tls.certificate', 'no-existe.pem'],
    ['smtp.security', 'ssl'],
  ]) {
    const isNamed = ({ message }) =>
      message.startsWith(`server.properties: ${key} must be`) && message.includes(`"${value}"`);
    assert.throws(() => read(`${key} = ${value}`), isNamed, key);
  }
  assert.throws(() => read('puerto = 80'), /"puerto" is not a setting/);
  assert.throws(() => read('port = 80\nport = 81'), /port is given twice/);
  assert.throws(() => read('port = \\u001b[2J'), /it is " \[2J"/);
  assert.throws(
    () => read('redis.url = http://a:secreto@b'),
    ({ message }) => !message.includes('secreto'),
  );
});

test('paths start at the file, flags come before it, and half a pair is refused', (t) => {
  const folder = folderWith(t, { a: 'port = 1\nwords.ban = no.txt', b: 'tls.key = no.txt', 'no.txt': '' });
  const settings = readSettings(join(folder, 'a'), { port: '2' });
  assert.deepEqual(
    [settings.host, settings.port, settings['words.ban']],
    ['127.0.0.1', 2, join(folder, 'no.txt')],
  );
  assert.throws(() => readSettings(join(folder, 'b'), {}), /tls.key needs tls.certificate too/);
  assert.throws(() => readSettings(join(folder, 'c'), {}), /cannot be read/);
  assert.throws(() => readSettings(undefined, { port: 'x' }), /--port: port must be/);
});

test('a site may not hold the server’s own data', () => {
  assert.throws(() => refuseToServe('/srv/web', ['/srv/web/datos']), /inside site/);
  assert.throws(() => refuseToServe('/srv/web', ['/srv/web']), /inside site/);
  refuseToServe('/srv/web', ['/srv/web-datos', undefined]);
});

test('the manual explains every setting, and the example file has only real ones', (t) => {
  const manual = readPage('docs/server.md');
  assert.deepEqual(
    Object.keys(SETTINGS).filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
  const example = readFileSync(new URL('../../server/server.example.properties', import.meta.url), 'utf8');
  const files = example.match(/[\w-]+\.(pem|csv|txt)$/gm).map((name) => [name, '']);
  const folder = folderWith(t, { ...Object.fromEntries(files), all: example.replace(/^#(?=\w)/gm, '') });
  assert.equal(readSettings(join(folder, 'all'), {})['smtp.port'], 587);
});

test('the database is migrated whole or not at all, and a newer one is left untouched', (t) => {
  const folder = folderWith(t);
  const database = openDatabase(folder);
  database.exec("INSERT INTO votes VALUES ('lectura', 'faro', 5)");
  const next = [...MIGRATIONS, 'ALTER TABLE votes ADD COLUMN extra TEXT'];
  assert.throws(() => migrate(database, [...next, 'NOT SQL']));
  assert.equal(database.pragma('user_version', { simple: true }), MIGRATIONS.length);
  migrate(database, next);
  database.close();

  const path = join(folder, 'cuento.sqlite');
  const bytes = readFileSync(path);
  assert.throws(() => openDatabase(folder), /newer server/);
  assert.deepEqual(readFileSync(path), bytes);
  const newer = new Sqlite(path);
  assert.deepEqual(newer.prepare('SELECT stars, extra FROM votes').all(), [{ stars: 5, extra: null }]);
  newer.close();
});
