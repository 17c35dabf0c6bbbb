import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings/table.js';

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

const isEveryAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';

function urlOf(host: string, settings: Settings): string {
  const scheme = settings['tls.certificate'] ? 'https' : 'http';
  return `${scheme}://${host.includes(':') ? `[${host}]` : host}:${settings.port}/`;
}

export const localUrl = (settings: Settings): string =>
  urlOf(isEveryAddress(settings.host) ? 'localhost' : settings.host, settings);

/** Where other devices can reach this process. */
export function networkUrls(settings: Settings): string[] {
  if (isLoopback(settings.host)) return [];
  if (!isEveryAddress(settings.host)) return [localUrl(settings)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => urlOf(address, settings));
}

/** Nothing while only this computer can reach the server. */
export const publicUrl = (settings: Settings): string | undefined => settings.url ?? networkUrls(settings)[0];

/** Whom a rate limit counts. One IPv6 subscriber has a whole /64. */
export function visitorOf({ headers, socket }: IncomingMessage, { proxy }: Settings): string {
  // The proxy adds the last entry. Those before it are whatever the visitor wrote.
  const forwarded = proxy && String(headers['x-forwarded-for']).split(',').at(-1)!.trim();
  const text = forwarded && ipaddr.isValid(forwarded) ? forwarded : (socket.remoteAddress ?? '');
  if (!ipaddr.isValid(text)) return text;
  const bytes = ipaddr.process(text).toByteArray();
  return bytes.slice(0, 8).join('.');
}
