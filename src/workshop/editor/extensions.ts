import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { editorPhrases } from '../words/es.js';
import { words, type Language } from '../words/say.js';
import { artGutter } from './art-gutter.js';
import { colours } from './colours.js';
import { completionFrom } from './completion.js';
import type { Knowledge } from './suggestions.js';

/** CodeMirror, set up for guiones. */
export const guionEditing = (know: () => Knowledge | undefined): Extension => [
  lineNumbers(),
  artGutter,
  highlightActiveLine(),
  search({ top: true }),
  colours(() => know()?.inspection.vocabulary),
  EditorView.lineWrapping,
  EditorView.scrollMargins.of(() => ({ bottom: 24 })),
  autocompletion({ override: [completionFrom(know)], icons: false }),
  keymap.of([{ key: 'Tab', run: acceptCompletion }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  // A dropped file is the workshop's to take, not text to insert.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
];

export const editorWording = (language: Language): Extension => [
  EditorState.phrases.of(language === 'es' ? editorPhrases : {}),
  EditorView.contentAttributes.of({ 'aria-label': words.in(language)('guion'), tabindex: '0' }),
];
