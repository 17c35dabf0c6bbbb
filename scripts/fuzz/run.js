// `npm run fuzz -- [reader…] [--seconds 120] [--seed S] [--case N]`. docs/performance.md describes it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { cpuTime } from '../bench/measure.js';
import * as classTargets from './class-targets.js';
import * as fileTargets from './file-targets.js';
import * as handInTargets from './hand-in-targets.js';
import * as importTargets from './import-targets.js';
import { dice } from './mutate.js';
import * as serverTargets from './server-targets.js';
import * as storyTargets from './story-targets.js';
import * as wordTargets from './word-targets.js';

const TARGETS = new Map(
  Object.entries({
    ...storyTargets,
    ...fileTargets,
    ...handInTargets,
    ...importTargets,
    ...wordTargets,
    ...serverTargets,
    ...classTargets,
  }),
);
const SLOW_MS = 3000;
const FOLDER = 'build/fuzz';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string' }, seed: { type: 'string' }, case: { type: 'string' } },
});
const { seconds = 120, seed = Date.now().toString(36) } = options;
const names = positionals.length ? positionals : [...TARGETS.keys()];
if (!names.every((name) => TARGETS.has(name)) || !(seconds > 0)) {
  console.error(`Give --seconds a number, and any of these readers: ${[...TARGETS.keys()].join(', ')}.`);
  process.exit(2);
}

const progress = new Int32Array(new SharedArrayBuffer(8));
new Worker(new URL('watchdog.js', import.meta.url), {
  workerData: { progress, names, seed },
  execArgv: [],
}).unref();
mkdirSync(FOLDER, { recursive: true });

/** Faults are of one kind if they are thrown from the same place. */
const kindOf = (error) => /^ +at .*/m.exec(error.stack)?.[0] ?? error.message;

async function fuzz(name) {
  const target = TARGETS.get(name);
  const kinds = new Set();
  const until = Date.now() + seconds * 1000;
  let count = 0;
  do {
    const number = Number(options.case ?? count);
    progress.set([names.indexOf(name), number]);
    const random = dice(`${seed} ${number}`);
    const input = await target.make(random);
    const file = `${FOLDER}/${name}-${seed}-${number}`;
    if (options.case) writeFileSync(file, input);
    try {
      const took = await cpuTime(() => target.check(input, random));
      if (took > SLOW_MS) throw new Error(`It took ${Math.round(took)} ms`);
    } catch (error) {
      if (kinds.size < kinds.add(kindOf(error)).size) {
        writeFileSync(file, input);
        console.log(
          `${file}: ${error.message.slice(0, 400)}\n${error.stack
            .match(/^ +at .*/gm)
            .slice(0, 4)
            .join('\n')}`,
        );
      }
    }
    count++;
  } while (!options.case && Date.now() < until);
  console.log(`${name}: ${count} cases with seed ${seed}, ${kinds.size} kinds of fault`);
  if (kinds.size) process.exitCode = 1;
}

for (const name of names) await fuzz(name);
