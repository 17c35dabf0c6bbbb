import type { Language } from '../words/define.js';

/** Where a tool's button stands. */
export type ToolPlace =
  /** On the first screen, where no story is open. */
  | 'home'
  /** Beside the open story's title. */
  | 'top'
  /** Among the buttons above the editor. */
  | 'toolbar'
  /** Under the stage. */
  | 'stage'
  /** Beside the button that uploads files. */
  | 'files'
  /** In the dialog of one of the story's pictures. */
  | 'picture'
  /** In the dialog of any of its files. */
  | 'file';

/** What a tool was opened with, if not just its button. */
export interface ToolInput {
  /** The story's file whose dialog it was opened from. */
  path?: string;
  /** The dropped or picked files that it `takesFile`. */
  files?: File[];
  /** The pasted links, or the page's own address, that it `takesLink`. */
  links?: string[];
}

/** What a tool's module exports. It usually calls `store.showDialog`; what it throws is told to the author. */
export interface Tool<Store> {
  open(store: Store, input: ToolInput): unknown;
}

/** All that the workshop holds of a tool until it is used. */
export interface ToolRow<Store> {
  label: Record<Language, string>;
  /** An SVG path on a 24 × 24 grid. */
  icon: string;
  places: ToolPlace[];
  /** `round` shows the icon alone, and `primary` the label alone. */
  look?: 'round' | 'primary';
  takesFile?(file: File): Promise<boolean>;
  takesLink?(link: URL): boolean;
  load(): Promise<Tool<Store>>;
}
