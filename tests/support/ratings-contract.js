// What every keeper of ratings answers at /cuento/v1/ratings: the WordPress plugin and the server.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';

/** Requests to the route at `url()`, which may have a query of its own. */
export function ratingsClient(url) {
  const send = (body, headers, method = 'POST') =>
    fetch(url(), { method, headers: { 'content-type': 'application/json', ...headers }, body });
  const vote = (fields, headers, method) =>
    send(JSON.stringify({ storyId: 'otro', readingId: randomUUID(), stars: 3, ...fields }), headers, method);
  function ask(...ids) {
    const address = new URL(url());
    for (const id of ids) address.searchParams.append('stories[]', id);
    return fetch(address);
  }
  return { send, vote, ask, tallies: async (...ids) => (await ask(...ids)).json() };
}

/** `countVotes()` gives how many votes the keeper's database holds. */
export function checkRatingsContract({ url, countVotes }) {
  const { send, vote, ask, tallies } = ratingsClient(url);

  test('a reading counts once, and 0 stars is a vote', async () => {
    const reading = { storyId: 'doble', readingId: randomUUID() };
    assert.equal((await vote({ ...reading, stars: 0 })).status, 201);
    assert.equal((await vote({ ...reading, stars: 5 })).status, 200);
    assert.equal((await vote({ ...reading, storyId: 'ajeno' })).status, 200);
    assert.deepEqual(await tallies('doble', 'ajeno'), { doble: { total: 0, count: 1 } });
    assert.equal((await ask('doble')).headers.get('cache-control'), 'no-store');
  });

  test('a PUT replaces a reading’s vote, even if it comes before the POST', async () => {
    const [first, second] = [1, 2].map(() => ({ storyId: 'cambio', readingId: randomUUID() }));
    await vote({ ...first, stars: 1 });
    const changed = await vote({ ...first, stars: 4 }, {}, 'PUT');
    assert.deepEqual([changed.status, await changed.json()], [200, { cambio: { total: 4, count: 1 } }]);
    assert.equal((await vote({ ...first, storyId: 'ajeno', stars: 0 }, {}, 'PUT')).status, 200);
    assert.equal((await vote({ ...second, stars: 5 }, {}, 'PUT')).status, 201);
    assert.equal((await vote({ ...second, stars: 2 })).status, 200);
    assert.deepEqual(await tallies('cambio', 'ajeno'), { cambio: { total: 9, count: 2 } });
    assert.equal((await vote({ ...first, stars: 6 }, {}, 'PUT')).status, 400);
    assert.equal((await vote(first, { origin: 'https://example.org' }, 'PUT')).status, 403);
  });

  test('stories whose ids differ at all are counted apart', async () => {
    const ids = [
      'Ñu',
      'nu',
      'ñu',
      '0',
      '__proto__',
      'a, b',
      "d'Or \\ 100%s <b>",
      '🐉',
      `https://colegio.example/${'a%20'.repeat(200)}`,
    ];
    for (const storyId of ids) assert.equal((await vote({ storyId })).status, 201, storyId);
    assert.deepEqual(
      await tallies(...ids),
      Object.fromEntries(ids.map((id) => [id, { total: 3, count: 1 }])),
    );
  });

  test('bad input is refused by name, and stores nothing', async () => {
    const before = await countVotes();
    for (const [name, values] of Object.entries({
      stars: [6, -1, 2.5, 'muchas', '', true, [3], null, undefined],
      readingId: ['', 'a b c d e f', 'abcdefgh\n', 'a'.repeat(65), 12345678, undefined],
      storyId: ['', 'a\0', 'a\n', 'a'.repeat(1001), { a: 1 }, undefined],
    })) {
      for (const value of values) {
        const response = await vote({ [name]: value });
        assert.equal(response.status, 400, `${name}: ${value}`);
        assert.match((await response.json()).message, new RegExp(name));
      }
    }
    assert.equal((await send('{')).status, 400);
    assert.equal((await vote({}, { origin: 'https://example.org' })).status, 403);
    assert.equal((await ask()).status, 400);
    assert.equal((await ask(...Array(51).keys())).status, 400);
    assert.equal(await countVotes(), before);
  });
}
