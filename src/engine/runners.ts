import type { Runner } from '../model/feature.js';
import type { Flow, PlainRun } from '../model/run.js';
import {
  asQuestion,
  isStep,
  type MusicStep,
  type PauseStep,
  type AmbienceStep,
  type BackgroundStep,
} from '../model/step.js';
import type {
  ActionLine,
  DecisionLine,
  MusicLine,
  PauseLine,
  SayLine,
  TextLine,
  AmbienceLine,
  BackgroundLine,
} from '../model/story.js';

const pause = (seconds: number): PauseStep => ({ type: 'pause', seconds });

/** How each kind of line in the core language runs. */
export const RUNNERS: Record<string, Runner<PlainRun>> = {
  say: ({ actor, text, mood }: SayLine, run: PlainRun) => run.say(actor, text, mood),

  action: ({ actor, action, args }: ActionLine, run: PlainRun) => run.act(actor, action, args),

  *narrate({ text }: TextLine, run: PlainRun): Flow {
    yield { type: 'narrate', ...run.shown(text) };
  },

  *decision({ text, options }: DecisionLine, run: PlainRun): Flow {
    const step = {
      type: 'decision',
      ...asQuestion(run.shown(text)),
      options: options.map((it) => run.text(it.text)),
    };
    return { scene: options[(yield* run.ask(text, step, options)) as number]!.target };
  },

  *music({ file }: MusicLine, run: PlainRun): Flow {
    if (file) run.state.music = file;
    else delete run.state.music;
    yield { type: 'music', file } as MusicStep;
  },

  *background({ background }: BackgroundLine, { state }): Flow {
    state.background = background;
    yield { type: 'background', background } as BackgroundStep;
  },

  *ambience({ ambience }: AmbienceLine, { state }): Flow {
    if (ambience) state.ambience = ambience;
    else delete state.ambience;
    yield { type: 'ambience', ambience } as AmbienceStep;
  },

  *pause({ seconds }: PauseLine): Flow {
    yield pause(seconds);
  },

  *together({ blocks }, run): Flow {
    const flow = run.lines(blocks![0]!);
    let next = flow.next();
    while (!next.done) {
      if (isStep(next.value, 'action')) next.value.together = true;
      next = flow.next(yield next.value);
    }
    yield pause(0);
    return next.value;
  },

  // eslint-disable-next-line require-yield -- it shows nothing
  *jump({ links }): Flow {
    return { scene: links![0]!.scene };
  },

  // eslint-disable-next-line require-yield -- the end's step is the reading's own
  *ending({ text }, { story, state }): Flow {
    return { ending: text ?? story.scenes.get(state.scene)!.name, isNamed: !!text };
  },
};
