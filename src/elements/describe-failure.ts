import type { LoadedStory } from '../files/loaded-story.js';
import { DownloadError } from '../files/download.js';
import { isCodeFailure } from '../files/patience.js';
import { explain, messageLanguage } from '../i18n/diagnostics/explain.js';
import { FAILURES } from '../i18n/diagnostics/failures.js';
import { StoryFault, type Problem } from '../model/diagnostic.js';
import type { Story } from '../model/story.js';
import { fillIn } from '../model/words.js';
import type { CuentoElement } from './cuento-element.js';
import { emit } from './events.js';
import type { Failure } from './player/store/state.js';

type Code = keyof (typeof FAILURES)['es'];

const MAX_ADDRESS = 200;
const PROBE_MS = 5000;

const failure = (code: Code, language: string, ...values: (string | number)[]): Failure => ({
  code,
  message: fillIn(FAILURES[/^pt\b/.test(language) ? 'pt' : messageLanguage(language)][code], values),
  diagnostics: [],
});

async function causeOf({ url, status, stalled }: DownloadError): Promise<Code> {
  if (stalled) return 'timeout';
  if (status === 404 || status === 410) return 'not-found';
  if (status) return status < 300 ? 'connection-dropped' : 'http-error';
  if (url.startsWith('file:')) return 'file-protocol';
  if (location.protocol === 'https:' && url.startsWith('http:')) return 'mixed-content';
  // The browser hides why a request failed. One that asks for no reply tells CORS from a dead network.
  let blockedByPolicy = false;
  const noteViolation = (): boolean => (blockedByPolicy = true);
  document.addEventListener('securitypolicyviolation', noteViolation);
  try {
    await fetch(url, { method: 'HEAD', mode: 'no-cors', signal: AbortSignal.timeout(PROBE_MS) });
    return new URL(url).origin === origin ? 'network' : 'cors';
  } catch {
    await new Promise((resolve) => setTimeout(resolve));
    return blockedByPolicy ? 'policy' : 'network';
  } finally {
    document.removeEventListener('securitypolicyviolation', noteViolation);
  }
}

export async function describeProblems(
  problems: Problem[],
  story: Pick<Story, 'features'>,
  language: string,
): Promise<Failure> {
  const diagnostics = await explain(problems, story, language);
  const { code, line, message } = diagnostics.find(({ severity }) => severity === 'error')!;
  const isWholeFile =
    code === 'not-a-guion' || code === 'no-scenes' || /^limit\.(size|zip)/.test(problems[0]!.reason);
  return {
    code,
    message: isWholeFile ? message : failure('faulty-guion', language, line).message,
    diagnostics,
  };
}

export async function describeError(error: unknown, language: string): Promise<Failure> {
  if (error instanceof DownloadError) {
    return failure(await causeOf(error), language, error.url.slice(0, MAX_ADDRESS), error.status ?? 0);
  }
  if (isCodeFailure(error)) return { ...failure('code-missing', language), code: 'network' };
  if (!(error instanceof StoryFault)) return failure('unexpected', language, `${error}`);
  return error.problem.reason === 'blob-blocked'
    ? failure('blob-blocked', language)
    : describeProblems([error.problem], { features: [] }, language);
}

/** Tells the page and the console of a story's warnings. */
export async function warn(
  host: CuentoElement,
  { id, problems, story }: LoadedStory,
  signal: AbortSignal,
): Promise<void> {
  const diagnostics = await explain(problems, story, host.language);
  if (signal.aborted) return;
  const lines = diagnostics.map(({ line, column, code, message }) => `${line}:${column} ${code}: ${message}`);
  console.warn('%s', [`cuento-player: ${id}`, ...lines].join('\n'));
  emit(host, 'cuento-warning', { storyId: id, diagnostics });
}

/** Tells the page why `restore` changed nothing. */
export function refuseSave(host: CuentoElement, code: Code, storyId: string): void {
  emit(host, 'cuento-error', { storyId, ...failure(code, host.language) });
}
