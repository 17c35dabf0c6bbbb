import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The shell is the same engine without a browser's own windows, and runs the tests in about half the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export const isRoot = process.getuid?.() === 0;

export const CHROME_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--mute-audio',
  // A microphone that beeps, and needs no permission.
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

function installed() {
  const windowsRoots = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    process.env.CHROME_PATH,
    ...NAMES.flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsRoots.map((root) => join(root, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function install() {
  const run = (command, ...args) =>
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  // Ubuntu's package is only a pointer to a snap, so the system's own is taken on Debian alone.
  if (isRoot && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    run('apt-get', 'update');
    run(
      'apt-get',
      'install',
      '-y',
      '--no-install-recommends',
      'chromium-headless-shell',
      'fonts-dejavu-core',
    );
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
  }
}

/** The path of a Chrome or Chromium, which is installed first if the machine has none. */
export function findChrome() {
  if (!installed()) install();
  const path = installed();
  if (!path) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
  return path;
}
