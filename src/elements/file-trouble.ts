import { FileRefusal } from '../files/refusal.js';
import type { CuentoElement } from './cuento-element.js';
import { emit } from './events.js';

/** Why a file was of no use. The message follows the language of the controls where it can. */
export interface Trouble {
  code: string;
  message(): string;
}

export async function troubleOf(error: unknown, host: CuentoElement): Promise<Trouble> {
  if (error instanceof FileRefusal) {
    return { code: error.message, message: () => host.word(error.message, ...error.values) };
  }
  try {
    const { code, message } = await (
      await import('./describe-failure.js')
    ).describeError(error, host.language);
    return { code, message: () => message };
  } catch {
    return { code: 'network', message: () => host.word('offline') };
  }
}

export function tellPage(host: CuentoElement, { code, message }: Trouble): void {
  emit(host, 'cuento-error', { code, message: message(), diagnostics: [] });
}
