import { stray } from '../../guion/directives.js';
import type { Feature } from '../../model/feature.js';
import { namesIn } from '../../model/names.js';
import { LATE_RUNNERS, readLateAction, readLatePause, resolve } from './arguments.js';
import { readAsk, runAsk } from './ask.js';
import { readChoose, readIf, runChoose, runIf, runDecision } from './branches.js';
import { memoryOf, type Logic, type Phrase } from './model.js';
import { readTag } from './options.js';
import { readOptions, wasRight } from './quiz.js';
import { actionParts, declareActions, readCall, runCall, skipDefinition } from './story-actions.js';
import { fill } from './texts.js';
import { readAhead, remember } from './toolkit.js';
import { declareVariable, end, readScore, readSet, runSet, start } from './variables.js';

const visited: Phrase = (scanner) => {
  if (!scanner.word('visitado')) return;
  const { parser } = scanner;
  const scene = scanner.name(
    (key) => parser.isScene(key),
    'unknown-name.scene',
    () => namesIn(parser.story.scenes),
  );
  return { type: 'boolean', value: (run) => memoryOf(run).visited.includes(scene) };
};

export const feature: Feature = {
  directives: [
    {
      name: 'variable',
      arguments: [{ kinds: ['word'], afterEquals: ['expression'] }],
      read: (_, parser) => parser.scene && parser.report('bad-directive.in-scene'),
    },
    { name: 'poner', arguments: [{ kinds: ['variable'], afterEquals: ['expression'] }], read: readSet },
    { name: 'preguntar', arguments: ['variable', 'text'], read: readAsk },
    { name: 'puntaje', arguments: ['variable', 'word', 'word'], read: readScore },
    { name: 'pausa', arguments: ['seconds'], read: readLatePause },
    { name: 'si', arguments: ['expression'], closer: 'finsi', read: readIf },
    { name: 'sino', arguments: ['expression'], read: stray('@si') },
    { name: 'elegir', arguments: ['text'], closer: 'finelegir', read: readChoose },
    { name: 'opcion', arguments: ['text'], read: stray('@elegir') },
    {
      name: 'accion',
      arguments: [{ kinds: ['word'], repeats: true }],
      closer: 'finaccion',
      read: skipDefinition,
    },
  ],
  runners: {
    ...LATE_RUNNERS,
    set: runSet,
    ask: runAsk,
    if: runIf,
    choose: runChoose,
    decision: runDecision,
    call: runCall,
  },
  messages: () => import('./messages.js'),

  beforeReading(parser) {
    parser.story.declared.logic = {
      variables: new Map(),
      operands: [visited, wasRight],
      actions: new Map(),
      literals: new Set(),
      expanded: 0,
      twins: new Map(),
    } satisfies Logic;
    readAhead(parser, 'variable', (rest) => declareVariable(rest, parser));
    declareActions(parser);
  },

  readLine(source, parser) {
    const parts = actionParts(source.text);
    return parts && (readCall(parts, source, parser) ?? readLateAction(parts, source, parser));
  },

  enter(run) {
    const memory = memoryOf(run);
    const { state, story } = run;
    if (memory.here) remember(memory.visited, memory.here);
    memory.here = state.scene;
    const { background } = story.scenes.get(state.scene)!;
    if (background) state.background = resolve(background, run);
  },

  readTag,
  readOptions,
  start,
  fill,
  end,
};
