import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, test } from 'node:test';
import { toEnd, useBrowser } from '../support/browser.js';
import { ratingsClient } from '../support/ratings-contract.js';
import { useWordPress } from './wordpress.js';

const PLUGIN = 'cuento-personalizado/cuento-personalizado.php';
const STORY = '[cuento story-id="lobo" lang="es"]\n[bosque]\nLobo: Hola.\n[/cuento]';

describe('the plugin on a multisite network', () => {
  const site = useWordPress();
  const openPage = useBrowser();
  const ratingsOf = (path) => ratingsClient(() => `${site.origin}${path}?rest_route=/cuento/v1/ratings`);
  const tables = () => site.php(`return $wpdb->get_col("SHOW TABLES LIKE '%cuento%'");`);
  let post;

  function makeNetwork() {
    const { host } = new URL(site.origin);
    site.php(
      `require_once 'wp-admin/includes/upgrade.php';
      foreach ($wpdb->tables('ms_global') as $name => $table) $wpdb->$name = $table;
      install_network();
      populate_network(1, $input, 'admin@example.org', 'Colegio', '/', false);`,
      host,
    );
    const config = `${site.root}/wp-config.php`;
    const network = `define('MULTISITE', true); define('SUBDOMAIN_INSTALL', false);
      define('DOMAIN_CURRENT_SITE', '${host}'); define('PATH_CURRENT_SITE', '/');`;
    writeFileSync(config, readFileSync(config, 'utf8').replace('<?php', `<?php ${network}`));
  }

  /** WordPress 6.1 strips the port from a new site's domain, so it is put back. */
  const addSite = (path, content) =>
    site.php(
      `$id = wp_insert_site(['domain' => DOMAIN_CURRENT_SITE, 'path' => $input[0], 'user_id' => 1]);
      $wpdb->update($wpdb->blogs, ['domain' => DOMAIN_CURRENT_SITE], ['blog_id' => $id]);
      switch_to_blog($id);
      $home = 'http://' . DOMAIN_CURRENT_SITE . rtrim($input[0], '/');
      foreach (['home' => $home, 'siteurl' => $home, 'permalink_structure' => ''] as $name => $value)
        update_option($name, $value);
      return "$home/?p=" . wp_insert_post(['post_content' => $input[1], 'post_status' => 'publish']);`,
      [path, content],
    );

  test('it is activated for the network, and a later site plays a story with the built-in art', async (t) => {
    makeNetwork();
    const install = `require_once 'wp-admin/includes/class-wp-upgrader.php';
      (new Plugin_Upgrader(new Automatic_Upgrader_Skin()))->install($input);
      return [is_multisite(), activate_plugin('${PLUGIN}', '', true)];`;
    assert.deepEqual(site.php(install, resolve('build/cuento-personalizado.zip')), [true, null]);
    post = addSite('/aula/', STORY);
    const page = await openPage(t);
    await page.goto(post);
    await toEnd(page);
    await page.locator('img[part~=actor][alt*=lobo]').evaluate((picture) => picture.decode());
  });

  test('each site keeps its own votes, and a wrong star is mended', async (t) => {
    const page = await openPage(t);
    await page.goto(post);
    await toEnd(page);
    for (const stars of [2, 5]) {
      await page.getByRole('button', { name: `${stars} estrellas` }).click();
      await page.waitForFunction(
        (stars) => document.querySelector('cuento-player').ratings?.lobo?.total === stars,
        stars,
      );
    }
    assert.deepEqual(await ratingsOf('/aula/').tallies('lobo'), { lobo: { total: 5, count: 1 } });
    assert.deepEqual(await ratingsOf('/').tallies('lobo'), {});
  });

  test('deleting a site drops its tables, and deleting the plugin everybody’s', async () => {
    addSite('/patio/', '');
    assert.equal((await ratingsOf('/patio/').vote()).status, 201);
    assert.equal(tables().length, 6);
    site.php('wp_delete_site(2);');
    assert.deepEqual(tables(), [
      'wp_3_cuento_visitors',
      'wp_3_cuento_votes',
      'wp_cuento_visitors',
      'wp_cuento_votes',
    ]);
    site.php(`deactivate_plugins('${PLUGIN}', false, true);`);
    assert.equal(site.php(`return delete_plugins(['${PLUGIN}']);`), true);
    assert.deepEqual(tables(), []);
  });
});
