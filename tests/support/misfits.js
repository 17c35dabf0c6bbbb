/** Runs in the page. It defines `misfits(player)`: in words, whatever of the step on show a reader cannot see or touch. */
export function defineMisfits() {
  /** A list of no more options than this is not long. */
  const SHORT_LIST = 5;
  /** Of the largest stage that the player's box could hold with no words and no bar. */
  const LEAST_STAGE = 0.6;

  const boxOf = (element) => element.getBoundingClientRect();
  const holds = (outer, inner) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const scrolls = (element) => element.scrollHeight > element.clientHeight + 1;

  window.misfits = ({ shadowRoot: root }) => {
    const all = (selector) => [...root.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
    const [frame, stage, panel, bar] = ['frame', 'stage', 'panel', 'controls'].map((name) =>
      boxOf(root.querySelector(`[part~=${name}]`)),
    );
    const faults = [];
    const check = (isRight, fault) => isRight || faults.push(fault);
    const window = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };

    // An open sheet is all that the reader can touch.
    for (const sheet of all('.sheet')) {
      const body = sheet.querySelector('.sheet-body');
      check(holds(window, boxOf(sheet)), 'the sheet is not in the window');
      check(body.scrollWidth <= body.clientWidth + 1, 'the sheet scrolls sideways');
      check(!scrolls(body) || sheet.matches('.more'), 'the sheet scrolls unseen');
      return faults;
    }

    check(holds(window, frame), 'the player is not in the window');
    check(
      [stage, bar].every((box) => holds(frame, box)),
      'the stage or the bar is cut',
    );
    check(
      all('.bar button').every((it) => holds(bar, boxOf(it))),
      'a button is out of the bar',
    );
    check(
      stage.width >= LEAST_STAGE * Math.min(frame.width, frame.height / 0.7),
      `a stage of ${stage.width} px`,
    );
    check(all('.line,.card').length === 1, 'no words');
    for (const words of all('.line,#question,.before,.outcome,.cover h2')) {
      check(
        holds(panel, boxOf(words)) && !overlap(bar, boxOf(words)),
        `"${words.className || words.id}" is cut`,
      );
      check(!words.matches('.before') || !scrolls(words), 'the line before scrolls');
    }
    for (const ending of all('.ending'))
      check(!overlap(stage, boxOf(ending)), 'the end card is on the picture');

    const [list] = all('.list:not(.before)').filter(scrolls);
    const isLong = all('[part~=option]').length > SHORT_LIST;
    check(!list || isLong, 'a short list scrolls');
    check(!list || (holds(panel, boxOf(list)) && list.matches('.more *')), 'a list scrolls unseen');
    for (const control of all('.card :is(button, input)')) {
      const box = boxOf(control);
      check(Math.min(box.width, box.height) > 43.9, `"${control.textContent.trim()}" is small`);
      check(list?.contains(control) || holds(panel, box), `"${control.textContent.trim()}" is cut`);
    }
    return faults;
  };
}
