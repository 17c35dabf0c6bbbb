export interface RouteRequest {
  url: URL;
  /** What the groups of the route's path matched, decoded. */
  params: (string | undefined)[];
  /** The visitor's address, as a key for a rate limit. */
  address: string;
  /** The body. Each throws a `Refusal` if it is too large or badly formed. */
  text(): Promise<string>;
  json(): Promise<unknown>;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  html?: string;
}

export const METHODS = ['GET', 'POST', 'PUT'] as const;

/** It gives the reply, or throws a `Refusal`. */
export type Handler = (request: RouteRequest) => Reply | Promise<Reply>;

export interface Route extends Partial<Record<(typeof METHODS)[number], Handler>> {
  path: RegExp;
  /** Pages of the allowed origins may call it, and no others may change anything through it. */
  isForOtherSites?: boolean;
}
