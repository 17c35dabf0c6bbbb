import { unlessStalled } from './patience.js';

/** Resolves once the parser is past the element, so that its children are whole. */
export function whenParsed(element: Element): Promise<unknown> | undefined {
  if (document.readyState !== 'loading' || element.nextSibling) return;
  return new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}

export const inlineHolder = (element: Element): Element | null =>
  element.querySelector('script[type="text/plain"],pre');

export async function inlineGuion(holder: Element): Promise<string> {
  const text = holder.textContent;
  const wasEdited = holder.firstElementChild || /<\/?(br|p)\b|&#?\w+;/i.test(text);
  return wasEdited ? (await unlessStalled(import('./editor-marks.js'))).withoutEditorMarks(holder) : text;
}
