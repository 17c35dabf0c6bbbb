import { packStory, type PackFormat, type ReadDist } from '../../authoring/pack.js';
import { prepareStory, type PreparedStory } from '../../authoring/prepared-story.js';
import { download } from '../download.js';
import type { Files } from '../drafts/database.js';
import { fetchBytes, runtimeScript, runtimeUrl } from '../runtime.js';
import type { WorkshopStore } from '../store.js';

export const readDist: ReadDist = async (path) =>
  path.endsWith('.js') ? new TextEncoder().encode(await runtimeScript(path)) : fetchBytes(runtimeUrl(path));

export const prepareDraft = (title: string, text: string, files: Files): Promise<PreparedStory> =>
  prepareStory({
    guion: text,
    name: `${title.replace(/[\\/:*?"<>|.\p{C}]+/gu, ' ').trim()}/guion.txt`,
    files,
  });

export const prepareOpenStory = ({ title, story }: WorkshopStore): Promise<PreparedStory> =>
  prepareDraft(title, story.text, story.files);

/** This page, if a pupil's link can lead to it. A query may be private to its author. */
const ownAddress = (): string | undefined =>
  /^https?:$/.test(location.protocol) && !location.search ? location.origin + location.pathname : undefined;

/** Gives the file's name. */
export const downloadPacked = async (store: WorkshopStore, as: PackFormat): Promise<string> =>
  download(await packStory(await prepareOpenStory(store), as, readDist, ownAddress()));
