// fflate's own unzip hides the bytes of names and believes the sizes, so only its inflater is used.
import { fault, type StoryFault } from '../model/diagnostic.js';
import { crc32 } from './crc32.js';
import { inflate } from './inflate.js';

export interface ZipEntry {
  path: string;
  size: number;
  packedSize: number;
  /** Throws a `StoryFault` as soon as it gives more than `size`. */
  unpack(): Uint8Array;
}

export const brokenZip = (): StoryFault => fault('not-a-guion.zip-broken', 1);

/** The letters of code page 850, in which Windows writes names. Those of 437 are among them. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»_____ÁÂÀ©____¢¥_______ãÃ_______¤ðÐÊËÈıÍÎÏ____¦Ì_ÓßÔÒõÕµþÞÚÛÙýÝ¯´_±_¾¶§÷¸°¨·¹³²_ ';

/** macOS writes UTF-8 without saying so, and a DOS name is hardly ever valid UTF-8. */
function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}

const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const EXTRA_SIZES_64 = 1;
const EXTRA_UNICODE_PATH = 0x7075;
const SEE_64 = 0xffffffff;

/** The zip's directory, an entry at a time. Reading past a damaged zip's end throws a `RangeError`. */
export function* zipEntries(bytes: Uint8Array): Generator<ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const huge = (at: number): number => long(at) + long(at + 4) * 2 ** 32;

  let end = bytes.length - 22;
  while (long(end) !== END) if (bytes.length - --end > 22 + 0xffff) throw brokenZip();
  const end64 = end >= 20 && long(end - 20) === END_64_LOCATOR && huge(end - 12);
  let count = end64 ? huge(end64 + 32) : short(end + 10);
  let at = end64 ? huge(end64 + 48) : long(end + 16);

  // The directory is read to its end even if it says that it is shorter.
  for (; long(at) === DIRECTORY_ENTRY; count--) {
    const [flags, method, crc] = [short(at + 8), short(at + 10), long(at + 16)];
    let numbers = [long(at + 24), long(at + 20), long(at + 42)];
    let extra = at + 46 + short(at + 28);
    let name = bytes.subarray(at + 46, extra);
    const extraEnd = extra + short(at + 30);
    for (; extra + 4 <= extraEnd; extra += 4 + short(extra + 2)) {
      let field = extra - 4;
      if (short(extra) === EXTRA_SIZES_64)
        numbers = numbers.map((n) => (n === SEE_64 ? huge((field += 8)) : n));
      if (short(extra) === EXTRA_UNICODE_PATH) name = bytes.subarray(extra + 9, extra + 4 + short(extra + 2));
    }
    at = extraEnd + short(at + 32);

    const [size, packedSize, header] = numbers as [number, number, number];
    const unpack = (): Uint8Array => {
      if (flags & 1) throw fault('not-a-guion.zip-password', 1);
      if (method !== 0 && method !== 8) throw fault('not-a-guion.zip-method', 1);
      const start = header + 30 + short(header + 26) + short(header + 28);
      const packed = bytes.subarray(start, start + packedSize);
      const data = method ? inflate(packed, size) : new Uint8Array(packed);
      if (!data) throw fault('limit.zip-size', 1);
      if (data.length !== size || crc32(data) !== crc) throw brokenZip();
      return data;
    };
    yield { path: decodeName(name).normalize(), size, packedSize, unpack };
  }
  if (count > 0) throw brokenZip();
}
