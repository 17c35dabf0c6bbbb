import type { WorkshopError } from '../words/define.js';
import { words } from './words.js';

/** A recording under way. */
export interface Take {
  /** How loud it is right now, from 0 to 1. */
  level(): number;
  stop(): void;
  /** In the browser's own format. It settles however the take ends, also when the microphone is unplugged. */
  recorded: Promise<Blob>;
}

/** Throws where this page could never record, which is better told before anybody is ready to speak. */
export function checkCanRecord(): void {
  if (!isSecureContext) throw words.error('insecure');
  if (!navigator.mediaDevices?.getUserMedia || !globalThis.MediaRecorder) throw words.error('unsupported');
}

function refusal(error: unknown): WorkshopError {
  const { name } = error as DOMException;
  if (name === 'NotFoundError' || name === 'OverconstrainedError') return words.error('noMicrophone');
  if (name !== 'NotAllowedError' && name !== 'SecurityError') return words.error('busyMicrophone');
  return words.error(window.top === window ? 'refused' : 'refusedInFrame');
}

/** Safari refuses to record once the player has said that the page only plays. Gives the way back. */
function allowCapture(): () => void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (!audioSession) return () => {};
  const { type } = audioSession;
  audioSession.type = 'play-and-record';
  return () => (audioSession.type = type);
}

/** Call it inside a touch. The microphone is held for this take alone. */
export async function startTake(): Promise<Take> {
  checkCanRecord();
  const restoreSession = allowCapture();
  const context = new AudioContext();
  let stream: MediaStream | undefined;
  const letGo = (): void => {
    for (const track of stream?.getTracks() ?? []) track.stop();
    void context.close();
    restoreSession();
  };
  try {
    stream = await navigator.mediaDevices.getUserMedia({
      audio: { channelCount: 1, echoCancellation: false },
    });
    const analyser = context.createAnalyser();
    context.createMediaStreamSource(stream).connect(analyser);
    const wave = new Float32Array(analyser.fftSize);
    const recorder = new MediaRecorder(stream);
    const pieces: Blob[] = [];
    recorder.ondataavailable = ({ data }) => pieces.push(data);
    const recorded = new Promise((stopped) => (recorder.onstop = stopped)).then(
      () => (letGo(), new Blob(pieces)),
    );
    recorder.start();
    return {
      recorded,
      stop: () => recorder.state !== 'inactive' && recorder.stop(),
      level() {
        analyser.getFloatTimeDomainData(wave);
        return wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      },
    };
  } catch (error) {
    letGo();
    throw refusal(error);
  }
}
