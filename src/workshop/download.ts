import { strToU8 } from 'fflate';
import type { Packed } from '../authoring/pack.js';
import { slugOf } from '../authoring/slug.js';
import { saveFile } from '../elements/save-file.js';
import { writeZip } from '../files/write-zip.js';
import type { WorkshopStore } from './store.js';

/** Hands a file to the author, and gives its name. */
export function download({ bytes, fileName, type }: Pick<Packed, 'bytes' | 'fileName' | 'type'>): string {
  saveFile(bytes as BlobPart, fileName, type);
  return fileName;
}

/** Everything as it stands, errors and unused files too, which packing would refuse or leave out. */
export function downloadBackup({ story, title }: WorkshopStore): string {
  const slug = slugOf(title);
  const entries = [...story.files, ['guion.txt', strToU8(story.text)] as const];
  const bytes = writeZip(
    entries.map(([path, data]) => [`${slug}/${path}`, data]),
    { compress: false },
  );
  return download({ bytes, fileName: `${slug}-borrador.zip`, type: 'application/zip' });
}
