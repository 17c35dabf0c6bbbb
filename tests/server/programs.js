import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot, onPath } from '../../scripts/find-chrome.js';

/** Makes sure of a program whose Debian package has its name. As root on Debian, it installs it. */
export function requireProgram(name) {
  if (onPath(name).some(existsSync)) return;
  if (!isRoot || !existsSync('/etc/debian_version'))
    throw new Error(`test:server needs ${name} on the PATH.`);
  const options = { stdio: 'pipe', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update'], options);
  execFileSync(
    'apt-get',
    ['-o', 'DPkg::Lock::Timeout=300', 'install', '-y', '--no-install-recommends', name],
    options,
  );
}

/** A self-signed certificate for 127.0.0.1, and its key, as paths. */
export function makeCertificate(folder) {
  requireProgram('openssl');
  const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(folder, name));
  const request = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  const subject = '-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...`${request} ${subject}`.split(' '), '-out', certificate, '-keyout', key], {
    stdio: 'pipe',
  });
  return { certificate, key };
}
