import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const FOR_OTHER_HOSTS = ['wordpress', 'hugo', 'jekyll', 'github'].map((name) => inProject(`demo/${name}`));

/** Makes the demo a static site, which works from any folder of any server. It needs dist/ to be built. */
export function buildSite(site = inProject('site')) {
  rmSync(site, { recursive: true, force: true });
  cpSync(inProject('demo'), site, {
    recursive: true,
    filter: (path) => !FOR_OTHER_HOSTS.includes(path),
  });
  for (const folder of ['dist', 'cuentos'])
    cpSync(inProject(folder), join(site, folder), { recursive: true });
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'index', join(site, 'cuentos')];
  execFileSync(process.execPath, command, { cwd: inProject(''), stdio: ['ignore', 'ignore', 'inherit'] });
}
