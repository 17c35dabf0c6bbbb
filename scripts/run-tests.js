// Runs the given test files, and every *.test.js under the given folders, with Node's test runner, which on
// Node 20 takes no glob. Flags are passed on to it.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const given = process.argv.slice(2);
const flags = given.filter((it) => it.startsWith('--'));
const files = given
  .filter((it) => !flags.includes(it))
  .flatMap((path) =>
    path.endsWith('.js') ? path : readdirSync(path, { recursive: true }).map((name) => join(path, name)),
  )
  .filter((path) => path.endsWith('.test.js'))
  .sort();

// The built command starts in a fifth of the time that its sources take.
execFileSync(process.execPath, ['scripts/build.js', 'modules'], { stdio: 'inherit' });
const env = { ...process.env, CUENTO_COMMAND: join(process.cwd(), 'lib/cli.js') };

const args = [
  ...['--import', 'tsx', '--test', '--test-reporter=spec', '--test-timeout=900000'],
  // A test in a browser spends part of its time waiting, which another file can use.
  `--test-concurrency=${Math.min(availableParallelism() + 1, 6)}`,
  ...flags,
  ...files,
];
process.exit(spawnSync(process.execPath, args, { stdio: 'inherit', env }).status ?? 1);
