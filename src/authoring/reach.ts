/** Who can open an address. */
export type Reach = 'computer' | 'network' | 'anywhere';

const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*)$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[c-e]\w\w:.*|[\w-]+|.+\.(local|lan|internal|home\.arpa))$/;

/** An address that is relative to a page reaches as far as that page, which is not known here. */
export function reachOf(address: string): Reach {
  if (/^\s*(file:|blob:|[a-z]:[\\/]|\\\\)/i.test(address)) return 'computer';
  try {
    const { hostname } = new URL(
      address
        .trim()
        .replace(/^\/\//, 'https://')
        .replace(/^localhost\b/i, 'http://$&'),
    );
    return THIS_COMPUTER.test(hostname) ? 'computer' : THIS_NETWORK.test(hostname) ? 'network' : 'anywhere';
  } catch {
    return 'anywhere';
  }
}
