/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/** Has the browser download these contents as a file. */
export function saveFile(contents: BlobPart, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
