import { spawnSync } from 'node:child_process';
import { atMost, kB } from '../measure.js';

export function measure() {
  const { stdout, stderr } = spawnSync(process.execPath, ['scripts/size.js'], { encoding: 'utf8' });
  const sizes = [...stdout.matchAll(/^(.*): (\d+) bytes/gm)];
  if (!sizes.length) throw new Error(`scripts/size.js gave no sizes: ${stderr}`);
  return sizes.map(([, story, bytes]) =>
    atMost(40_000, kB, `${story}: script before its first line, gzip`, Number(bytes)),
  );
}
