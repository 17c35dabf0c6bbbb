import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { RateLimit } from '../rate-limit.js';
import { Refusal } from '../refusal.js';
import type { Settings } from '../settings/table.js';
import { quote, translate } from '../terminal.js';
import { visitorOf } from './addresses.js';
import { METHODS, type Reply, type Route } from './route.js';

const MAX_BODY_BYTES = 16 * 1024;
const MAX_REPORTED_ORIGINS = 20;

async function readText(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES)
      throw new Refusal('too-large', 413, { message: `The body is over ${MAX_BODY_BYTES} bytes.` });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function orBadRequest<Value>(message: string, read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new Refusal('bad-request', 400, { message });
  }
}

function isAllowed(origin: string, host: string | undefined, { origins, url }: Settings): boolean {
  const own = [`http://${host}`, `https://${host}`, url && new URL(url).origin];
  return origins.includes('*') || [...own, ...origins].includes(origin);
}

const reportedOrigins = new Set<string>();

/** A browser tells the page only that the request failed, so the reason goes to whoever runs the server. */
function reportOrigin(origin: string): void {
  if (reportedOrigins.has(origin) || reportedOrigins.size >= MAX_REPORTED_ORIGINS) return;
  reportedOrigins.add(origin);
  console.error(
    translate({
      es: `Se rechazó una página de ${quote(origin)}. Si es tuya, añádela al ajuste origins.`,
      en: `A page of ${quote(origin)} was refused. If it is yours, add it to the origins setting.`,
    }),
  );
}

function send(response: ServerResponse, { status = 200, headers, json, html }: Reply): void {
  response.writeHead(status, {
    'cache-control': 'no-store',
    'content-type': `${html === undefined ? 'application/json' : 'text/html'}; charset=utf-8`,
    ...headers,
  });
  response.end(html ?? JSON.stringify(json));
}

function replyTo(error: unknown): Reply {
  if (!(error instanceof Refusal)) return { status: 500, json: { code: 'server-error' } };
  const { retryAfter } = error.details;
  const headers = {
    ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }),
    // The rest of the body is not read.
    ...(error.status === 413 && { connection: 'close' }),
  };
  return { status: error.status, headers, json: error };
}

/** Answers with the route whose path matches, or else with `fallback`. */
export function answerWith(routes: Route[], settings: Settings, fallback: RequestListener): RequestListener {
  const requests = new RateLimit(settings['limit.requests'], 60);

  async function run(route: Route, request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    const { origin, host } = request.headers;
    const methods = METHODS.filter((method) => route[method]);
    if (route.isForOtherSites) {
      response.setHeader('vary', 'Origin');
      if (origin && isAllowed(origin, host, settings)) {
        response.setHeader('access-control-allow-origin', origin);
        response.setHeader('access-control-expose-headers', 'Retry-After');
      } else if (origin && request.method !== 'GET') {
        reportOrigin(origin);
        throw new Refusal('forbidden-origin', 403, {
          message: 'This origin is not in the server’s origins.',
        });
      }
    }
    if (request.method === 'OPTIONS') {
      const headers = {
        'access-control-allow-methods': methods.join(', '),
        'access-control-allow-headers': 'Content-Type',
        'access-control-max-age': '7200',
      };
      return { status: 204, headers };
    }

    const method = methods.find((name) => name === (request.method === 'HEAD' ? 'GET' : request.method));
    if (!method) return { status: 405, headers: { allow: methods.join(', ') }, json: { code: 'bad-method' } };
    const address = visitorOf(request, settings);
    await requests.spend(address);
    const url = new URL(request.url!, 'http://server');
    const params = orBadRequest('The path is badly encoded.', () =>
      route.path
        .exec(pathOf(request))!
        .slice(1)
        .map((part) => part && decodeURIComponent(part)),
    );
    const text = () => readText(request);
    const json = () => text().then((body) => orBadRequest('The body is not JSON.', () => JSON.parse(body)));
    return route[method]!({ url, params, address, text, json });
  }

  return async (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    const route = routes.find(({ path }) => path.test(pathOf(request)));
    if (!route) return fallback(request, response);
    const reply = await run(route, request, response).catch((error) => {
      if (!(error instanceof Refusal) && !request.errored) console.error(error);
      return replyTo(error);
    });
    send(response, reply);
  };
}

const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?')[0]!;
