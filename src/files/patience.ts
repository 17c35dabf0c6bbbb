/** How long a download may give no sign of life. */
const PATIENCE_MS = 15_000;

/** A `TypeError` that names a module, as browsers reject a failed `import()` with. */
export class Stalled extends TypeError {
  constructor() {
    super('A module or a file is stalled.');
  }
}

/** `import()` cannot be aborted and never times out. This gives the promise's result, or `Stalled` if that takes too long. `requests` is how many it makes in a row. */
export function unlessStalled<Result>(promise: Promise<Result>, requests = 1): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Stalled()), PATIENCE_MS * requests);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Whether an `import()` could not fetch its code. Each browser words that its own way. */
export const isCodeFailure = (error: unknown): error is TypeError =>
  error instanceof TypeError && /module/.test(error.message);
