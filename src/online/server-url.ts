/** A `server` attribute as a URL that ends in a slash. An empty one is the page's site, and a wrong one fails in use. */
export function serverUrl(attribute: string): string {
  try {
    const { origin, pathname } = new URL(attribute.trim().replace(/^ws/, 'http') || '/', document.baseURI);
    return origin + pathname.replace(/\/?$/, '/');
  } catch {
    return attribute;
  }
}
