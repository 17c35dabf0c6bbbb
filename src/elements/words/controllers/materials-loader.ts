import type { ReactiveController } from 'lit';
import { download, DownloadError } from '../../../files/download.js';
import { unlessStalled } from '../../../files/patience.js';
import { openDictionary } from '../../../words/dictionary/dictionary.js';
import { loadSpanish } from '../../../words/dictionary/load-spanish.js';
import { CLASSIC_RULES } from '../../../words/rules/classic.js';
import { SheetError } from '../../../words/sheets/sheet-error.js';
import { emit } from '../../events.js';
import type { WordsHost } from '../host.js';
import { failureText, wordsOf } from '../locales/index.js';
import type { Failure, Materials, WordsStore } from '../store.js';

type Readers = typeof import('../../../words/sheets/read-rules.js');

/** Rejects with a `Failure`. The reader of CSV is downloaded only by a page that has such a file. */
async function readFile<Content>(
  file: string | undefined,
  read: (readers: Readers, bytes: Uint8Array) => Content,
): Promise<Content | undefined> {
  if (!file) return;
  try {
    const [readers, { bytes }] = await Promise.all([
      import('../../../words/sheets/read-rules.js'),
      download(new URL(file, document.baseURI).href).catch((error) => {
        throw error instanceof DownloadError ? error : new SheetError('words', 'too-large');
      }),
    ]);
    return read(readers, bytes);
  } catch (error) {
    throw { error, file } satisfies Failure;
  }
}

async function loadMaterials(host: WordsHost): Promise<Materials> {
  const [spanish, tiles = CLASSIC_RULES.tiles, board = CLASSIC_RULES.board, add, ban] = await Promise.all([
    unlessStalled(loadSpanish()).catch((error) => Promise.reject({ error })),
    readFile(host.tiles, ({ readRules }, tiles) => readRules({ tiles }).tiles),
    readFile(host.board, ({ readRules }, board) => readRules({ board }).board),
    readFile(host.addWords, ({ readWordList }, bytes) => readWordList(bytes)),
    readFile(host.banWords, ({ readWordList }, bytes) => readWordList(bytes)),
  ]);
  return { rules: { ...CLASSIC_RULES, tiles, board }, dictionary: openDictionary(spanish, { add, ban }) };
}

/** Fetches the dictionary and the teacher's files while the players sit down, and again if an attribute changes. */
export class MaterialsLoader implements ReactiveController {
  readonly #host: WordsHost;
  readonly #store: WordsStore;
  #files?: string;
  #attempts = 0;

  constructor(host: WordsHost, store: WordsStore) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdate(): void {
    const { tiles, board, addWords, banWords } = this.#host;
    const files = JSON.stringify([tiles, board, addWords, banWords]);
    if (files === this.#files) return;
    this.#files = files;
    void this.load();
  }

  async load(): Promise<void> {
    const attempt = ++this.#attempts;
    this.#store.setMaterials();
    try {
      const materials = await loadMaterials(this.#host);
      if (attempt === this.#attempts) this.#store.setMaterials(materials);
    } catch (thrown) {
      if (attempt !== this.#attempts) return;
      const failure = thrown as Failure;
      this.#store.setMaterials(undefined, failure);
      const code = failure.error instanceof SheetError ? `words.${failure.error.problem}` : 'network';
      emit(this.#host, 'cuento-error', {
        code,
        message: failureText(wordsOf(this.#host), failure),
        diagnostics: [],
      });
    }
  }
}
