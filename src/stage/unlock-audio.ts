/** What a touch unlocked. Phones refuse any that is made later. */
export interface UnlockedAudio {
  context?: AudioContext;
  /** One for music, one for recorded voices, and the rest for sounds. */
  elements: HTMLAudioElement[];
}

const ELEMENTS = 6;

/** Call it inside each touch, with what the last one gave. */
export function unlockAudio(unlocked?: UnlockedAudio): UnlockedAudio {
  // An iPhone's silent switch mutes Web Audio, and so laughs and sobs, unless the page says that it plays media.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession?.type === 'auto') audioSession.type = 'playback';
  unlocked ??= {
    context: globalThis.AudioContext && new AudioContext(),
    elements: Array.from({ length: ELEMENTS }, () => {
      const audio = new Audio();
      audio.load();
      return audio;
    }),
  };
  unlocked.context?.resume().catch(() => {});
  return unlocked;
}

/** An iPhone speaks only once speech has been asked for inside a touch, so this asks for silence. */
export function unlockSpeech(): void {
  const speech = globalThis.speechSynthesis;
  if (speech && !speech.speaking) speech.speak(new SpeechSynthesisUtterance(''));
}
