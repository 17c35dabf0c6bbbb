import { resolve } from '../files/catalog-entry.js';
import { RatingsClient } from '../reader/ratings-client.js';
import type { CuentoElement } from './cuento-element.js';

/** The page's one client for a `ratings-url`. Nothing without one. */
export function ratingsClientFor({ hub }: CuentoElement, address?: string): RatingsClient | undefined {
  const url = address && resolve(address, document.baseURI);
  if (!url) return;
  if (!hub.ratingsClients.has(address))
    hub.ratingsClients.set(address, new RatingsClient(url, [hub.records, hub.memory], () => hub.changed()));
  return hub.ratingsClients.get(address);
}
