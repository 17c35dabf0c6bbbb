/** For a library, once the story that it handed over has opened. */
export function focusFirstControl({ shadowRoot }: Element): void {
  const find = (selector: string): HTMLElement | null => shadowRoot!.querySelector(selector);
  (find('button[part~=primary]') ?? find('.view'))?.focus({ preventScroll: true });
}
