/** Locators and gestures for a word table, in `<cuento-words>` or in a story. */
export function tableOf(page) {
  const square = (row, column) => page.locator(`[data-row="${row}"][data-column="${column}"]`);
  return {
    square,
    button: (name) => page.getByRole('button', { name }).last(),
    /** The first tile of the rack with this letter. */
    tile: (letter) => page.locator('.rack .slot', { has: page.getByText(letter, { exact: true }) }).first(),
    says: (text) => page.locator('.table-message').getByText(text).waitFor(),
    scores: () => page.locator('.scores b').allTextContents(),
    async type(row, column, letters) {
      await square(row, column).click();
      for (const letter of letters) await page.keyboard.press(letter);
    },
  };
}
