import type { CSSResult } from 'lit';
import type { Draft } from './drafts/database.js';
import type { GalleryTab, LibraryFile, LibraryStory } from './gallery/library.js';
import type { Plan } from './map/layout.js';
import type { Handle } from './preview/handles.js';
import type { OpenStory } from './story/open-story.js';
import type { Language } from './words/define.js';

export type Pane = 'guion' | 'stage' | 'map' | 'files';

export interface Notice {
  text: string;
  isTrouble?: boolean;
  action?: { label: string; run(): unknown };
}

export interface Dialog {
  title: string;
  /** Called at each render. A dialog with state of its own asks for one with `store.refresh()`. */
  body(): unknown;
  /** They join the workshop's own for good, so their selectors start with the tool's class. */
  styles?: CSSResult;
  isWide?: boolean;
  /** However it closes: the place to let go of a microphone, a worker or a URL. */
  onClose?(): void;
}

export interface ListedDraft extends Draft {
  coverUrl?: string;
}

/** The library that the `gallery` attribute names. */
export interface Library {
  status: 'loading' | 'ready' | 'failed';
  stories: LibraryStory[];
  /** Read only once something needs them. */
  files?: LibraryFile[];
}

/** The part of the gallery that is in sight. */
export interface Gallery {
  tab: GalleryTab;
  kind?: string;
  query: string;
  /** The actor for whom another drawing is being chosen. */
  actor?: string;
}

/** What the stage shows. */
export interface Preview {
  /** The cursor's line. */
  line: number;
  /** Without it, the guion is too broken to show. */
  sceneName?: string;
  handles: Handle[];
  hint: string;
}

export interface WorkshopState {
  language: Language;
  /** There is room for the editor beside the other panes. */
  isWide: boolean;
  /** The tab's last story has been looked for. */
  isReady: boolean;
  isOpening: boolean;
  isDropping: boolean;
  hasStorage: boolean;
  drafts: ListedDraft[];
  library: Library;
  dialog?: Dialog;
  notice?: Notice;
  /** A new object is a new request: `editor`, or a selector. */
  focus?: { target: string };

  story?: OpenStory;
  saveStatus: 'saved' | 'saving' | 'failed';
  chosenPane: Pane;
  preview?: Preview;
  /** The story is being played on the stage, not held at a line. */
  trying?: { from: 'scene' | 'start' };
  /** What a drag wrote. It is told while the guion and the cursor stay as it left them. */
  placed?: { told: string; text: string; line: number };
  map?: { plan: Plan; fittingZoom: number };
  mapZoom?: number;
  gallery: Gallery;
  /** The URL of the sound that is being heard. */
  listening?: string;
}

/** How each story starts. */
export const STORY_STATE = {
  saveStatus: 'saved',
  chosenPane: 'guion',
  preview: undefined,
  trying: undefined,
  placed: undefined,
  map: undefined,
  mapZoom: undefined,
  gallery: { tab: 'actors', query: '' },
  listening: undefined,
} satisfies Partial<WorkshopState>;

export const FIRST_STATE: WorkshopState = {
  ...STORY_STATE,
  language: 'es',
  isWide: true,
  isReady: false,
  isOpening: false,
  isDropping: false,
  hasStorage: true,
  drafts: [],
  library: { status: 'ready', stories: [], files: [] },
};
