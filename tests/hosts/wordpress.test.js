// One site, in order: each test starts from what the ones before left.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { describe, test } from 'node:test';
import { playerOf, recordEvents, toEnd, untilStatus, useBrowser } from '../support/browser.js';
import { cuento, folderWith } from '../support/command.js';
import { checkRatingsApi } from './ratings-api.js';
import { useWordPress } from './wordpress.js';

const PLUGIN = 'cuento-personalizado/cuento-personalizado.php';

const GUION = `@titulo "Tres" & dos
@variable n = 1
[video]
Ana: Dijo "hola" -- y se fue... :) 2x3 </script> <b>ñu</b>

@si n < 2
  Ana: Son pocos.
@finsi
{¿Sigues?: Sí=final}
[final]`;
const escaped = GUION.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const block = (name, html) => `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->`;

describe('the plugin in WordPress', () => {
  const site = useWordPress();
  const openPage = useBrowser();
  let zip, post;

  async function signIn(t) {
    const page = await openPage(t);
    await page.request.post(`${site.origin}/wp-login.php`, {
      form: { log: 'autora', pwd: site.password },
      maxRedirects: 0,
    });
    return page;
  }

  /** By the request that the block editor makes, so the content goes through an Author's filters. */
  async function publish({ request }, content) {
    const nonce = await (
      await request.get(`${site.origin}/wp-admin/admin-ajax.php?action=rest-nonce`)
    ).text();
    const response = await request.post(`${site.origin}/?rest_route=/wp/v2/posts`, {
      headers: { 'x-wp-nonce': nonce },
      data: { title: 'Un cuento', status: 'publish', content },
    });
    assert.equal(response.status(), 201, await response.text());
    return (await response.json()).link;
  }

  async function visit(t, url) {
    const page = await openPage(t);
    const heard = await recordEvents(page);
    await page.goto(url);
    return { page, heard };
  }

  const showsMean = (page, text) => page.locator('[part=rating]').filter({ hasText: text }).waitFor();

  test('the zip installs, and pages without a story load nothing of it', async () => {
    const install = `require_once 'wp-admin/includes/class-wp-upgrader.php';
      return [(new Plugin_Upgrader(new Automatic_Upgrader_Skin()))->install($input), activate_plugin('${PLUGIN}')];`;
    assert.deepEqual(site.php(install, resolve('build/cuento-personalizado.zip')), [true, null]);
    const home = await (await fetch(site.origin)).text();
    assert.match(home, /Hello world/);
    assert.doesNotMatch(home, /plugins\/cuento/);
  });

  test('an Author uploads a zip and publishes the shortcode shown beside it', async (t) => {
    const folder = folderWith(t);
    await cuento(folder, `pack ${resolve('cuentos/semilla/guion.txt')} --as zip --out semilla.zip`);
    const author = await signIn(t);
    await author.goto(`${site.origin}/wp-admin/media-new.php?browser-uploader`);
    await author.locator('#async-upload').setInputFiles(`${folder}/semilla.zip`);
    await author.locator('#html-upload').click();
    await author.waitForURL(/upload\.php/);
    await author.goto(`${site.origin}/wp-admin/upload.php?mode=list`);
    await author.locator('.title strong a').click();
    const shortcode = await author.getByLabel('Cuento', { exact: true }).inputValue();
    zip = await author.locator('#attachment_url').inputValue();
    post = await publish(author, block('shortcode', shortcode));

    const { page } = await visit(t, post);
    await untilStatus(page, 'ready');
    await page.waitForFunction(
      () => document.querySelector('cuento-player').shadowRoot.querySelector('img')?.naturalWidth,
    );
    assert.deepEqual(page.errors, []);
  });

  test('two visitors rate, and a third sees the mean on a page cached before they did', async (t) => {
    const cached = await (await fetch(post)).text();
    for (const [stars, mean] of [
      [5, /5\.0\s+\(1 /],
      [2, /3\.5\s+\(2 /],
    ]) {
      const { page } = await visit(t, post);
      await toEnd(page);
      await page.getByRole('button', { name: `${stars} stars` }).click();
      await page.waitForFunction(() => document.querySelector('cuento-player').ratings?.semilla);
      await showsMean(page, mean);
      assert.deepEqual(page.errors, []);
    }
    assert.equal(await (await fetch(post)).text(), cached);
    await showsMean((await visit(t, post)).page, /3\.5\s+\(2 /);
  });

  test('a link with the class "cuento" becomes a player, with the site’s mean', async (t) => {
    const link = `Lee <a class="cuento" data-lang="es" href="${zip}">La semilla</a> hoy.`;
    const { page } = await visit(t, await publish(await signIn(t), link));
    await showsMean(page, /3,5\s+\(2 votos/);
    await toEnd(page);
  });

  for (const [where, content] of [
    ['the classic editor', `Antes [cuento]\n${escaped}\n[/cuento] después`],
    ['a Shortcode block', block('shortcode', `[cuento]\n${escaped}\n[/cuento]`)],
    [
      'Paragraph blocks',
      ['[cuento]', ...escaped.split('\n'), '[/cuento]']
        .map((line) => block('paragraph', `<p>${line}</p>`))
        .join('\n\n'),
    ],
    [
      'a Preformatted block',
      block('preformatted', `<pre>[cuento]${escaped.replaceAll('\n', '<br>')}[/cuento]</pre>`),
    ],
  ]) {
    test(`an inline guion in ${where} reads as it was typed`, async (t) => {
      const { page, heard } = await visit(t, await publish(await signIn(t), content));
      await toEnd(page);
      const said = (await heard('cuento-step')).flatMap(({ step }) => step.text ?? []);
      assert.deepEqual(said, ['Dijo "hola" -- y se fue... :) 2x3 </script> <b>ñu</b>', 'Son pocos.']);
      assert.equal((await heard('cuento-load'))[0].title, '"Tres" & dos');
      assert.deepEqual(await heard('cuento-warning'), []);
    });
  }

  test('a story with no files gets the built-in drawings', async (t) => {
    const content = block('shortcode', '[cuento]\n&#91;bosque&#93;\nLobo: Hola\n[/cuento]');
    const { page } = await visit(t, await publish(await signIn(t), content));
    await toEnd(page);
    for (const name of ['Lobo: un lobo gris', 'un claro del bosque'])
      await page.getByRole('img', { name }).waitFor();
  });

  test('an administrator’s own tag plays', async (t) => {
    const { page } = await visit(
      t,
      site.php(
        `wp_set_current_user(1);
      return get_permalink(wp_insert_post(['post_content' => $input, 'post_status' => 'publish']));`,
        '<cuento-player><script type="text/plain">\n[a]\nAna: Hola.\n\n{¿Ya?: Sí=b}\n[b]\n</script></cuento-player>',
      ),
    );
    await toEnd(page);
  });

  test('the shortcode passes on the player’s attributes, as text, and no others', async (t) => {
    const shortcode = `[cuento src="${zip}" autoplay lang="es" seed='0" hidden="' style="color:red"]`;
    const { page } = await visit(t, await publish(await signIn(t), shortcode));
    const attributes = await playerOf(page).evaluate((it) =>
      [...it.attributes].map(({ name, value }) => [name, value]),
    );
    assert.deepEqual(Object.fromEntries(attributes), {
      autoplay: '',
      src: zip,
      lang: 'es',
      seed: '0" hidden="',
    });
  });

  test('a shortcode leaves the rest of the post alone', () => {
    const content = `[cuento src="${zip}"] "Uno" [cuento src="${zip}" /] "Dos" [cuento][a][/cuento] [[cuento id=1]] "Tres"`;
    const html = site.php("return apply_filters('the_content', $input);", content);
    assert.equal(
      html
        .replace(/<cuento-player.*?<\/cuento-player>/g, '▶')
        .replace(/<\/?p>/g, '')
        .trim(),
      '▶ &#8220;Uno&#8221; ▶ &#8220;Dos&#8221; ▶ [cuento id=1] &#8220;Tres&#8221;',
    );
  });

  test('a faulty shortcode tells its author why, and visitors nothing', async (t) => {
    const author = await signIn(t);
    const url = await publish(author, '[cuento id="1"] [cuento src="ftp://127.0.0.1/a.zip"] [cuento]');
    await author.goto(url);
    assert.match(
      (await author.locator('.cuento-notice').allTextContents()).join(),
      /id «1».*http o https.*falta el cuento/,
    );
    assert.doesNotMatch(await (await fetch(url)).text(), /cuento-notice|<cuento-player/);
  });

  test('a story still plays, with this browser’s stars, when the site refuses a vote', async (t) => {
    site.customize(
      t,
      "add_filter('rest_authentication_errors', fn () => new WP_Error('off', 'Off', ['status' => 401]));",
    );
    const { page } = await visit(t, post);
    await toEnd(page);
    await page.getByRole('button', { name: '4 stars' }).click();
    await showsMean(page, /4\.0\s+\(1 /);
  });

  checkRatingsApi(site);

  test('deactivating keeps the votes, and deleting leaves nothing', () => {
    const left = `return array_merge($wpdb->get_col("SHOW TABLES LIKE '%cuento%'"),
      $wpdb->get_col("SELECT option_name FROM wp_options WHERE option_name LIKE '%cuento%'"));`;
    site.php(`deactivate_plugins('${PLUGIN}');`);
    assert.deepEqual(site.php(left), ['wp_cuento_visitors', 'wp_cuento_votes', 'cuento_schema_version']);
    assert.equal(site.php(`return delete_plugins(['${PLUGIN}']);`), true);
    assert.deepEqual(site.php(left), []);
  });

  test('PHP logged nothing about the plugin', () => {
    assert.doesNotMatch(site.log(), /cuento-personalizado|CuentoPersonalizado|wp_cuento|incorrectly/);
  });
});
