import { startCompletion } from '@codemirror/autocomplete';
import { setDiagnostics, type Diagnostic as Mark } from '@codemirror/lint';
import { Compartment, StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Diagnostic } from '../../model/diagnostic.js';
import { showArt } from '../editor/art-gutter.js';
import { editorWording, guionEditing } from '../editor/extensions.js';
import { fixActions } from '../editor/fix-actions.js';
import type { Knowledge } from '../editor/suggestions.js';
import { afterPaste } from '../pasting/after-paste.js';
import type { OpenStory } from '../story/open-story.js';
import { Controller } from './controller.js';

const MOST_MARKS = 500;

/** Shows the open story in CodeMirror, whose changes go to the story and come back from it. */
export class Editor extends Controller {
  #view?: EditorView;
  readonly #wording = new Compartment();
  /** The list of problems, or a phone's keyboard, must not come to cover the line being typed. */
  readonly #sizes = new ResizeObserver(
    () => this.#view?.hasFocus && this.#view.dispatch({ scrollIntoView: true }),
  );

  protected override connected(signal: AbortSignal): void {
    this.host.addEventListener('paste', (event) => this.#pasteFromOutside(event), { signal });
  }

  hostUpdated(): void {
    const { story, language, library, focus } = this.store.state;
    if (this.hasChanged('story', story)) this.#show(story);
    const view = this.#view;
    if (!story || !view) return;
    if (this.hasChanged('wording', story, language))
      view.dispatch({ effects: this.#wording.reconfigure(editorWording(language)) });
    if (story.isAnalysed && this.hasChanged('marks', story.analysis, library.files)) {
      const marks = story.analysis!.diagnostics.slice(0, MOST_MARKS).map((it) => this.#markOf(story, it));
      view.dispatch(setDiagnostics(view.state, marks), { effects: showArt.of(story.analysis!.pictures.art) });
    }
    if (this.hasChanged('focus', focus) && focus?.target === 'editor') this.#focus(view);
  }

  #show(story?: OpenStory): void {
    this.#sizes.disconnect();
    this.#view?.destroy();
    this.#view = undefined;
    if (!story) return;
    const know = (): Knowledge | undefined =>
      story.analysis && {
        inspection: story.analysis,
        paths: [...story.files.keys()],
        language: this.store.language,
      };
    story.dispatch({ effects: StateEffect.appendConfig.of([guionEditing(know), this.#wording.of([])]) });
    const view = (this.#view = new EditorView({
      root: this.root,
      parent: this.root.querySelector('.editor')!,
      state: story.state,
      dispatchTransactions: (transactions) => {
        story.commit(transactions);
        const paste = transactions.find((it) => it.isUserEvent('input.paste'));
        if (paste) void this.store.attempt(() => afterPaste(this.store, paste));
      },
    }));
    story.onCommit = (transactions) => view.update(transactions);
    this.#sizes.observe(view.dom);
  }

  /** Whoever opens a blank page and pastes has not clicked in the guion yet. */
  #pasteFromOutside(event: ClipboardEvent): void {
    const view = this.#view;
    const text = event.clipboardData?.getData('text/plain');
    if (!view?.dom.offsetParent || !text || event.defaultPrevented) return;
    if (this.root.activeElement?.closest('input, textarea, dialog, cuento-player')) return;
    event.preventDefault();
    view.focus();
    view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.paste', scrollIntoView: true });
  }

  #focus(view: EditorView): void {
    const { head } = view.state.selection.main;
    view.focus();
    // It may have been out of sight, where nothing scrolls.
    view.dispatch({ scrollIntoView: true });
    // An action that waits for its next word shows what may come.
    if (view.state.sliceDoc(Math.max(0, head - 2), head + 1) === ', )') startCompletion(view);
  }

  #markOf(story: OpenStory, diagnostic: Diagnostic): Mark {
    const { line, column, severity, message, fix } = diagnostic;
    const { from, to } = story.lineAt(line);
    const start = Math.min(from + column - 1, to);
    const actions = fixActions(this.store, diagnostic).map(({ label, run }) => ({ name: label, apply: run }));
    return { from: start, to: fix ? Math.min(start + fix.word.length, to) : to, severity, message, actions };
  }
}
