// A real WordPress with its own MariaDB, on loopback, in a temporary folder.
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { after, before } from 'node:test';
import { isRoot } from '../../scripts/find-chrome.js';
import { freePort, missing, run, serve } from './programs.js';

const WORDPRESS = process.env.WORDPRESS_PATH ?? '/usr/share/wordpress';
const NOT_COPIED =
  /^(\.htaccess|wp-config\.php|wp-content[\\/](languages|uploads|mu-plugins|plugins[\\/].+))$/;

const OFFLINE = `<?php
add_filter('pre_http_request', fn () => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('wp_resource_hints', '__return_empty_array');
remove_action('wp_head', 'print_emoji_detection_script', 7);`;

/** What a network's .htaccess does: each site's files are the main site's. */
const ROUTER = `<?php
if (preg_match('#^/(?!wp-)\\w+/index\\.php#', $_SERVER['REQUEST_URI'])) return require $_SERVER['DOCUMENT_ROOT'] . '/index.php';
if (!preg_match('#^/\\w+(/wp-(content|includes)/[^?]+\\.(\\w+))#', $_SERVER['REQUEST_URI'], $found)) return false;
header('Content-Type: ' . (['js' => 'text/javascript', 'css' => 'text/css', 'svg' => 'image/svg+xml'][$found[3]] ?? 'text/plain'));
readfile($_SERVER['DOCUMENT_ROOT'] . $found[1]);`;

function checkInstalled() {
  if (!existsSync(join(WORDPRESS, 'wp-settings.php'))) missing(`WordPress in ${WORDPRESS}`);
  const extensions = run('php', ['-m']).split(/\s+/);
  for (const name of ['mysqli', 'zip', 'xml'])
    if (!extensions.includes(name)) missing(`PHP's ${name} extension`);
}

function startDatabase(folder, port, password) {
  const common = [
    '--no-defaults',
    `--datadir=${folder}/data`,
    '--innodb-log-file-size=8M',
    ...(isRoot ? ['--user=root'] : []),
  ];
  run('mariadb-install-db', [...common, '--skip-test-db']);
  writeFileSync(
    `${folder}/init.sql`,
    `CREATE DATABASE wp;\nGRANT ALL ON wp.* TO wp@'127.0.0.1' IDENTIFIED BY '${password}';\n`,
  );
  const own = [`--port=${port}`, `--socket=${folder}/socket`, `--init-file=${folder}/init.sql`];
  return serve('mariadbd', [...common, ...own, '--bind-address=127.0.0.1', '--skip-name-resolve'], port);
}

function copyWordPress(root, constants) {
  const filter = (path) => !NOT_COPIED.test(relative(WORDPRESS, path));
  cpSync(WORDPRESS, root, { recursive: true, dereference: true, filter });
  // Chromium would log a missing icon as an error of the page.
  writeFileSync(`${root}/favicon.ico`, '');
  mkdirSync(`${root}/wp-content/mu-plugins`);
  writeFileSync(`${root}/wp-content/mu-plugins/offline.php`, OFFLINE);
  const defined = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  writeFileSync(
    `${root}/wp-config.php`,
    `<?php\n${defined.join('\n')}\n$table_prefix = 'wp_';\nrequire_once ABSPATH . 'wp-settings.php';`,
  );
}

/** One site for a test file, with the users `admin` and `autora`. The object is filled in before the first test. */
export function useWordPress() {
  const site = { password: randomUUID() };
  const stops = [];
  let folder;

  /** Runs PHP inside the site, with `$input` and `$wpdb`, and gives what it returns. */
  site.php = (code, input = null, first = '') => {
    const script = `${first} require 'wp-load.php'; require_once 'wp-admin/includes/admin.php';
      ob_start();
      $result = (function ($input, $wpdb) { ${code} })(json_decode(getenv('INPUT'), true), $wpdb);
      ob_end_clean();
      echo json_encode($result);`;
    const env = { ...process.env, INPUT: JSON.stringify(input), HTTP_HOST: new URL(site.origin).host };
    return JSON.parse(run('php', ['-r', script], { cwd: site.root, env }));
  };
  /** Adds a line of PHP to the site until the test ends. */
  site.customize = (test, code) => {
    const file = `${site.root}/wp-content/mu-plugins/${randomUUID()}.php`;
    writeFileSync(file, `<?php ${code}`);
    test.after(() => rmSync(file));
  };
  site.log = () => readFileSync(`${folder}/debug.log`, { encoding: 'utf8', flag: 'a+' });

  before(async () => {
    checkInstalled();
    folder = mkdtempSync(join(tmpdir(), 'cuento-wordpress-'));
    const databasePort = await freePort();
    stops.push(await startDatabase(folder, databasePort, site.password));
    const port = await freePort();
    Object.assign(site, { root: `${folder}/site`, origin: `http://127.0.0.1:${port}` });
    copyWordPress(site.root, {
      DB_HOST: `127.0.0.1:${databasePort}`,
      DB_NAME: 'wp',
      DB_USER: 'wp',
      DB_PASSWORD: site.password,
      DB_CHARSET: 'utf8mb4',
      WP_HOME: site.origin,
      WP_SITEURL: site.origin,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      FS_METHOD: 'direct',
      WP_DEBUG: true,
      WP_DEBUG_DISPLAY: false,
      WP_DEBUG_LOG: `${folder}/debug.log`,
    });
    const hasTheme = site.php(
      `require_once 'wp-admin/includes/upgrade.php';
      wp_install('Cuentos', 'admin', 'admin@example.org', false, '', $input);
      wp_insert_user(['user_login' => 'autora', 'user_pass' => $input, 'role' => 'author']);
      return wp_get_theme()->exists();`,
      site.password,
      "define('WP_INSTALLING', true);",
    );
    if (!hasTheme) missing("WordPress's default theme");
    const router = `${folder}/router.php`;
    writeFileSync(router, ROUTER);
    stops.push(await serve('php', ['-S', `127.0.0.1:${port}`, '-t', site.root, router], port));
  });

  after(async () => {
    await Promise.all(stops.map((stop) => stop()));
    if (folder) rmSync(folder, { recursive: true, force: true });
  });
  return site;
}
