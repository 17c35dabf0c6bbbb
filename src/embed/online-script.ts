// `cuento-online.js`: the server's client, for the scripts that cannot import it.
import * as roomLink from '../online/room-link.js';

Object.assign(globalThis, { [Symbol.for('cuento.online')]: roomLink });
