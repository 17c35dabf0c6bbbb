import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkRatingsContract, ratingsClient } from '../support/ratings-contract.js';

/** The tests of the REST route, for a site that has the plugin. */
export function checkRatingsApi(site) {
  const url = () => `${site.origin}/?rest_route=/cuento/v1/ratings`;
  const { vote, ask, tallies } = ratingsClient(url);
  const stored = () => site.php("return $wpdb->get_var('SELECT COUNT(*) FROM wp_cuento_votes');");

  checkRatingsContract({ url, countVotes: stored });

  test('one address gets 120 votes an hour, and is not kept', async () => {
    site.php("$wpdb->query('DELETE FROM wp_cuento_visitors');");
    for (let count = 0; count < 120; count++) assert.equal((await vote({ storyId: 'aula' })).status, 201);
    const refused = await vote({ storyId: 'aula' }, { 'x-forwarded-for': '192.0.2.1' });
    assert.equal(refused.status, 429);
    assert.ok(refused.headers.get('retry-after') > 0);
    assert.equal((await tallies('aula')).aula.count, 120);

    const [row] = site.php("return $wpdb->get_results('SELECT * FROM wp_cuento_visitors');");
    assert.match(Object.values(row).join(), /^[\da-f]{64},121,\d+$/);
    site.php("$wpdb->query('UPDATE wp_cuento_visitors SET expires = expires - 3600');");
    assert.equal((await vote({ storyId: 'aula' })).status, 201);
  });

  test('a site behind a proxy names the address, and an IPv6 network counts as one', async (t) => {
    site.customize(
      t,
      `add_filter('cuento_votes_per_hour', fn () => 1);
      add_filter('cuento_visitor_address', fn () => $_SERVER['HTTP_X_REAL_IP']);`,
    );
    for (const [address, status] of [
      ['192.0.2.1', 201],
      ['::ffff:192.0.2.1', 429],
      ['::ffff:192.0.2.2', 201],
      ['2001:db8:0:1::1', 201],
      ['2001:db8:0:1::2', 429],
      ['2001:db8:0:2::1', 201],
    ]) {
      assert.equal((await vote({}, { 'x-real-ip': address })).status, status, address);
    }
  });

  test('a newer version’s tables are left alone, and an upgrade keeps the votes', async () => {
    const before = stored();
    site.php("update_option('cuento_schema_version', 2);");
    assert.equal((await vote()).status, 503);
    assert.equal(site.php("return get_option('cuento_schema_version');"), '2');
    site.php("update_option('cuento_schema_version', 0);");
    assert.equal((await ask('aula')).status, 200);
    assert.equal(stored(), before);
  });
}
