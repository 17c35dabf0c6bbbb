import { AnswerEvents } from './controllers/answer-events.js';
import { Autosave } from './controllers/autosave.js';
import { CaptionPlacer } from './controllers/caption-placer.js';
import { CoverCast } from './controllers/cover-cast.js';
import { FeatureViews } from './controllers/feature-views.js';
import { Focus } from './controllers/focus.js';
import { History } from './controllers/history.js';
import { KeepInPlace } from './controllers/keep-in-place.js';
import { margins } from './controllers/margins.js';
import { OptionKeys } from './controllers/option-keys.js';
import { PathPrinter } from './controllers/path-printer.js';
import { Preloader } from './controllers/preloader.js';
import { Rating } from './controllers/rating.js';
import { ReadAloud } from './controllers/read-aloud.js';
import { ScrollHint } from './controllers/scroll-hint.js';
import { SheetDialog } from './controllers/sheet-dialog.js';
import { TranslationLoader } from './controllers/translation-loader.js';
import { HandInOffer } from './hand-in/offer.js';
import type { Part, Player } from './player.js';
import { bar } from './views/bar.js';
import { captions } from './views/captions.js';
import { ending } from './views/ending.js';
import { failureCard } from './views/failure-card.js';
import { languageChooser } from './views/language-chooser.js';
import { lateStyles } from './views/late-styles.js';
import { lineBefore } from './views/line-before.js';
import { notice } from './views/notice.js';
import { settingsSheet } from './views/settings-sheet.js';
import { startOver } from './views/start-over.js';
import { transcript } from './views/transcript.js';

/** What every player needs, but not for its first line: one download, a row each. They draw and hear keys in this order. */
export const deferredParts = (player: Player): Part[] => [
  new Autosave(player),
  new History(player),
  new AnswerEvents(player),
  new TranslationLoader(player),
  new ReadAloud(player),
  new Preloader(player),
  new PathPrinter(player),
  new Rating(player),
  new HandInOffer(player),
  new CoverCast(player),
  transcript,
  bar(player),
  captions,
  ending,
  failureCard,
  languageChooser,
  lineBefore,
  notice,
  startOver(player),
  settingsSheet(player),
  lateStyles,
  margins(player),
  new FeatureViews(player),
  new OptionKeys(player),
  new CaptionPlacer(player),
  new KeepInPlace(player),
  new SheetDialog(player),
  new ScrollHint(player),
  new Focus(player),
];
