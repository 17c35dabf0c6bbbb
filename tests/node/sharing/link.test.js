import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { reachOf } from '../../../src/authoring/reach.ts';
import { QR_CAPACITY, qrCodeOf } from '../../../src/sharing/qr-code.ts';
import { readStoryLink, writeStoryLink } from '../../../src/sharing/story-link.ts';
import { cuento, folderWith } from '../../support/command.js';

const READER = 'https://example.org/leer.html';
const GUION = 'El lobo\r\n[bosque]\r\nLobo (pícaro): ¿Adónde vas? 🐺\r\n';
const LINK = writeStoryLink(READER, GUION);

function flawOf(link) {
  try {
    readStoryLink(link);
  } catch ({ flaw }) {
    return flaw;
  }
}

function linkOf(version, size, bytes) {
  const body = `cuento.${version}.${size}.${deflateRawSync(bytes).toString('base64url')}`;
  return `#${body}.${crc32(body).toString(16).padStart(8, '0')}`;
}

test('a link gives back any text, and is made of marks that no chat app cuts', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', size: 'medium' }), (text) => {
      const link = writeStoryLink(`${READER}#old`, `[${text}`);
      assert.match(link, /^https:\/\/example\.org\/leer\.html#[\w.-]+[a-z\d]$/);
      assert.equal(readStoryLink(link), `[${text}`);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a link of version 1 opens for good', () => {
  const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
  assert.equal(readStoryLink(fixture('link-1.url')), fixture('link-1.txt'));
});

test('a link survives what mail and chats do to it', () => {
  const broken = LINK.replace(/.{60}/g, '$&\r\n ');
  for (const link of [broken, broken.replace(/\s/g, encodeURIComponent), `${LINK}.`, `${LINK})?utm=1`])
    assert.equal(readStoryLink(link), GUION);
});

test('a link that is cut anywhere, or has any letter changed, says so', () => {
  for (let at = READER.length + 2; at < LINK.length; at++) {
    assert.equal(flawOf(LINK.slice(0, at)), 'cut');
    assert.ok(flawOf(LINK.slice(0, at) + (LINK[at] === '0' ? '1' : '0') + LINK.slice(at + 1)));
  }
  assert.deepEqual(['', '#', '#otra-cosa', LINK.replace('.1.', '.1.1')].map(flawOf), [
    'empty',
    'empty',
    'damaged',
    'damaged',
  ]);
});

test('a newer link, and one that unpacks past the limit or its own word, are refused', () => {
  const bomb = Buffer.alloc(11 * 1024 * 1024, 'a');
  assert.equal(readStoryLink(linkOf(1, 3, '[a]')), '[a]');
  assert.deepEqual([linkOf(2, 3, '[a]'), linkOf(1, bomb.length, bomb), linkOf(1, 100, bomb)].map(flawOf), [
    'newer',
    'too-big',
    'too-big',
  ]);
});

test('there is a QR code while the link fits in one', () => {
  assert.equal(qrCodeOf('a'.repeat(QR_CAPACITY)).size, 177 + 8);
  assert.equal(qrCodeOf('a'.repeat(QR_CAPACITY + 1)), undefined);
});

test('an address that others cannot reach is known', () => {
  const addresses = {
    computer: [
      'http://127.0.0.1:4747/a',
      'http://localhost/',
      'localhost:5173/a',
      'http://[::1]/',
      'file:///a.zip',
      'C:\\a.zip',
    ],
    network: ['http://192.168.1.4/', 'http://10.0.0.1/', '//aula.local/a', 'http://servidor/'],
    anywhere: [READER, 'https://10.example.org/', 'cuentos/a.zip', '/a.zip'],
  };
  for (const [reach, all] of Object.entries(addresses))
    for (const one of all) assert.equal(reachOf(one), reach, one);
});

test('`pack --as link` prints the link alone, writes its sheet, and says what will not work', async (t) => {
  const noise = Array.from({ length: 900 }, (_, at) => crc32(`${at}`).toString(36)).join('\n');
  const folder = folderWith(t, { 'a/guion.txt': GUION, 'b/guion.txt': `${GUION}${noise}`, 'b/Lobo.png': '' });
  const [short, long] = await Promise.all([
    cuento(folder, `pack a --as link --reader ${READER} --out hoja.html`),
    cuento(folder, 'pack b --as link --reader http://localhost/leer.html'),
  ]);
  assert.equal(short.out, `${LINK}\n`);
  assert.match(readFileSync(join(folder, 'hoja.html'), 'utf8'), /<h1>El lobo<.*data:image\/svg/s);
  assert.match(long.err, /Lobo\.png.*--as html.*cortarán.*solo se abre en este equipo/s);
});
