// The host's half of ratings. Figures are fetched, never printed in the page, so a cached page stays right.
(() => {
  const STORIES_PER_REQUEST = 20;
  const tallies = new Map();
  let voting = Promise.resolve();

  /** Makes a request whose answer is some stories' figures, and shows them in every element. */
  async function update(url, options) {
    try {
      const response = await fetch(url, options);
      const answer = await response.json();
      if (!response.ok) throw new Error(answer.message);
      for (const [id, tally] of Object.entries(answer)) tallies.set(id, tally);
      const ratings = Object.fromEntries(tallies);
      for (const element of document.querySelectorAll('cuento-player,cuento-library'))
        element.ratings = ratings;
    } catch (error) {
      console.warn('cuento-personalizado: ratings:', error.message);
    }
  }

  function ask(ids) {
    for (let at = 0; at < ids.length; at += STORIES_PER_REQUEST) {
      // Without pretty permalinks the address has a query already.
      const url = new URL(window.cuentoRatings.url, location.href);
      for (const id of ids.slice(at, at + STORIES_PER_REQUEST)) url.searchParams.append('stories[]', id);
      update(url);
    }
  }

  document.addEventListener('cuento-load', ({ detail }) => ask([detail.storyId]));
  document.addEventListener('cuento-library-load', ({ detail }) => ask(detail.stories.map(({ id }) => id)));
  for (const [type, method] of [
    ['cuento-rating', 'POST'],
    ['cuento-rating-change', 'PUT'],
  ]) {
    document.addEventListener(type, ({ detail: { storyId, readingId, stars } }) => {
      const body = JSON.stringify({ storyId, readingId, stars });
      // The reader may leave straight after voting.
      const options = { method, headers: { 'content-type': 'application/json' }, body, keepalive: true };
      // One at a time, so that the last star touched is the one that stays.
      voting = voting.then(() => update(window.cuentoRatings.url, options));
    });
  }
})();
