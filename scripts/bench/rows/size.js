import { spawnSync } from 'node:child_process';
import { atMost, kB } from '../measure.js';

export function measure() {
  const { stdout, stderr } = spawnSync(process.execPath, ['scripts/size.js'], { encoding: 'utf8' });
  const sizes = [...stdout.matchAll(/(opens with .*): (\d+) bytes/g)];
  if (!sizes.length) throw new Error(`scripts/size.js gave no sizes: ${stderr}`);
  return sizes.map(([, opening, bytes]) =>
    atMost(40_000, kB, `Script before the first line of a plain story that ${opening}, gzip`, Number(bytes)),
  );
}
