/** A long computation, which yields wherever it may be interrupted. */
export type Work<Result = void> = Generator<void, Result>;

const SLICE_MS = 12;

/** Unlike a timer, a message is not delayed, even in a tab that is out of sight. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(0);
  });

/**
 * Runs it a slice at a time, so that the page goes on answering. A worker would not start from `file:`, from another
 * origin or under some policies. It gives nothing if `isWanted` stops holding.
 */
export async function inSlices<Result>(
  work: Work<Result>,
  isWanted = () => true,
): Promise<Result | undefined> {
  for (let since = performance.now(); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await nextTask();
    if (!isWanted()) return;
    since = performance.now();
  }
}

/** Calls `job` with each number below `count`. */
export function* forEachOf(count: number, job: (index: number) => void): Work {
  for (let index = 0; index < count; index++) {
    job(index);
    if (index % 8 === 7) yield;
  }
}
