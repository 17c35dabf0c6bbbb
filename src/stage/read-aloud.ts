import { chooseVoice, tagOf } from './choose-voice.js';

export interface Phrase {
  text: string;
  language: string;
  pitch: number;
}

/** Where the voice is: a phrase's index, and a word's offsets in it. */
export interface SpokenWord {
  phrase: number;
  start: number;
  end: number;
}

export type Outcome = 'spoken' | 'no-voice' | 'voice-stuck';

/** Browsers list their voices a moment after they are first asked. */
const VOICES_WAIT_MS = 1000;
const patienceFor = (text: string): number => 4000 + text.length * 140;

let voicesWereAwaited = false;

/** Says the phrases in turn, and always ends, even if the voice does not. Gives a function that stops it. */
export function readAloud(
  phrases: Phrase[],
  onWord: (word: SpokenWord) => void,
  onEnd: (outcome: Outcome, language: string) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout>;
  /** Chrome drops the events of an utterance that nothing refers to. */
  let current: SpeechSynthesisUtterance | undefined;

  const stop = (): void => {
    clearTimeout(timer);
    if (!current) return;
    current = undefined;
    speechSynthesis.cancel();
  };

  const say = (index: number): void => {
    clearTimeout(timer);
    current = undefined;
    const phrase = phrases[index];
    if (!phrase) return onEnd('spoken', '');
    const { text, language, pitch } = phrase;
    const voice =
      globalThis.speechSynthesis && chooseVoice(speechSynthesis.getVoices(), language, navigator.languages);
    if (!voice) return onEnd('no-voice', language);

    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      lang: tagOf(voice.lang),
      pitch,
      rate: 0.92,
    });
    try {
      utterance.voice = voice;
    } catch {
      // Some speech add-ons list voices that are not the browser's own; `lang` still picks one.
    }
    const giveUp = (): void => {
      stop();
      onEnd('voice-stuck', language);
    };
    utterance.onboundary = ({ charIndex: start, charLength, name }) => {
      const length = charLength || text.slice(start).search(/\s|$/);
      if (current === utterance && name !== 'sentence') onWord({ phrase: index, start, end: start + length });
    };
    utterance.onend = () => current === utterance && say(index + 1);
    utterance.onerror = ({ error }) => {
      if (current !== utterance) return;
      // The page, or a lack of any touch so far, silenced it: that is no fault of the voice.
      if (/interrupted|canceled|not-allowed/.test(error)) say(phrases.length);
      else giveUp();
    };
    timer = setTimeout(giveUp, patienceFor(text));
    speechSynthesis.speak((current = utterance));
  };

  const listed = voicesWereAwaited || !globalThis.speechSynthesis || speechSynthesis.getVoices().length;
  voicesWereAwaited = true;
  timer = setTimeout(() => say(0), listed ? 0 : VOICES_WAIT_MS);
  return stop;
}
