// The package's `./guion` export: the language without the DOM.
export { checkGuion, type CheckOptions } from './authoring/check.js';
export { storyMap, type MapEdge, type MapNode, type StoryMap } from './authoring/story-map.js';
export type { StoryFiles } from './authoring/used-files.js';
export { answersOf } from './engine/answer-list.js';
export { describeAnswer } from './engine/answered.js';
export { saveFlaw } from './engine/check-save.js';
export { Reading, type ReadingOptions } from './engine/reading.js';
export { goBack, resume } from './engine/replay.js';
export { transcriptOf } from './engine/transcript.js';
export { loadFeatureWords } from './engine/feature-words.js';
export { loadVerbs } from './engine/verbs.js';
export { readTranslation } from './guion/translation.js';
export type { Diagnostic } from './model/diagnostic.js';
export type { AnsweredQuestion } from './model/quiz.js';
export type { Save, State } from './model/state.js';
export type { ActionStep, EndStep, SceneStep, Step } from './model/step.js';
export type { Story } from './model/story.js';
export { parseGuion, type ParseOptions } from './parse-guion.js';
