/** A pitch of 0 is a breath with no voice. The mouth goes from 0 ("u") to 1 ("a"). */
type Syllable = [start: number, seconds: number, hertz: number, loudness: number, mouth: number];

const SYLLABLES: Record<'laugh' | 'sob', Syllable[]> = {
  laugh: [
    [0, 0.19, 440, 0.9, 0.9],
    [0.2, 0.17, 490, 1, 1],
    [0.38, 0.17, 450, 0.95, 1],
    [0.56, 0.18, 410, 0.85, 0.95],
    [0.75, 0.27, 375, 0.75, 0.9],
    [1.08, 0.2, 0, 0.6, 0.7],
  ],
  sob: [
    [0, 0.24, 400, 0.6, 0],
    [0.26, 0.17, 385, 0.55, 0.1],
    [0.46, 0.1, 0, 0.9, 0.6],
    [0.59, 0.76, 470, 1, 0.95],
    [1.41, 0.1, 0, 0.9, 0.6],
    [1.56, 0.13, 0, 0.7, 0.7],
  ],
};

/** A child's formants, in hertz for "u" and for "a", with the height of each peak in decibels. */
const FORMANTS = [
  [450, 1000, 13],
  [1050, 1600, 16],
  [3200, 3300, 27],
  [4300, 4400, 18],
] as const;

/** Laughs or sobs into `output`; `pitch` (0.7 to 1.3) tells actors apart. Returns a function that stops it. */
export function playLaughOrSob(
  context: BaseAudioContext,
  output: AudioNode,
  kind: 'laugh' | 'sob',
  pitch: number,
): () => void {
  const { currentTime: now, sampleRate } = context;
  const nodes: AudioNode[] = [];
  const amplifier = (gain: number) => new GainNode(context, { gain });
  const chain = (...links: AudioNode[]) =>
    links.reduce((from, to) => {
      nodes.push(from);
      return from.connect(to);
    });

  const buffer = context.createBuffer(1, sampleRate, sampleRate);
  buffer.copyToChannel(
    new Float32Array(sampleRate).map(() => Math.random() * 2 - 1),
    0,
  );
  const air = new AudioBufferSourceNode(context, { buffer, loop: true });
  const glottis = new OscillatorNode(context, { type: 'sawtooth' });
  const [voiced, breath, volume] = [amplifier(0), amplifier(0), amplifier(0.1)];
  // Resonant low-pass filters in series behave like a throat and a mouth. Higher voices have smaller ones.
  const tract = FORMANTS.map(([, , Q]) => new BiquadFilterNode(context, { Q }));
  const brightness = new BiquadFilterNode(context, { type: 'highshelf', frequency: 2600, gain: 15 });
  chain(glottis, voiced, ...tract, brightness, volume, output);
  chain(air, breath, tract[0]!);

  // A steady pitch sounds like a machine: slowed noise adds jitter, and a sob also trembles.
  const jitter = new AudioBufferSourceNode(context, { buffer, playbackRate: 120 / sampleRate });
  const tremble = new OscillatorNode(context, { frequency: 7 });
  const cents = amplifier(kind === 'sob' ? 45 : 25);
  chain(jitter, cents);
  chain(tremble, cents).connect(glottis.detune);
  nodes.push(cents);

  let end = now;
  for (const [start, seconds, hertz, loudness, mouth] of SYLLABLES[kind]) {
    const at = (part: number) => now + start + seconds * part;
    const shape = (param: AudioParam, scale: number, first: number, ...points: [number, number][]) => {
      param.setValueAtTime(first * scale, at(0));
      for (const [part, value] of points) param.linearRampToValueAtTime(value * scale, at(part));
    };
    // In a laugh the breath comes first, which is the "j" of "ja".
    const onset = kind === 'laugh' ? 0.26 : 0;
    shape(breath.gain, loudness, 0, [0.15, onset || !hertz ? 0.7 : 0.2], [0.5, hertz ? 0.2 : 0.6], [1, 0]);
    if (hertz) {
      shape(voiced.gain, loudness, 0, [onset, 0], [onset + 0.13, 1], [0.65, 0.75], [1, 0]);
      shape(glottis.frequency, hertz * pitch, 0.85, [onset + 0.2, 1.06], [0.65, 0.97], [1, 0.76]);
    }
    FORMANTS.forEach(([closed, open], index) => {
      const target = closed + (open - closed) * mouth;
      shape(
        tract[index]!.frequency,
        pitch ** 0.4,
        onset ? target * 0.9 : closed,
        [0.4, target],
        [1, target * 0.93],
      );
    });
    end = at(1);
  }

  glottis.onended = () => nodes.forEach((node) => node.disconnect());
  for (const source of [air, glottis, jitter, tremble]) {
    source.start(now);
    source.stop(end + 0.05);
  }
  return () => {
    // A short fade, because a cut would click.
    volume.gain.setTargetAtTime(0, context.currentTime, 0.008);
    glottis.stop(Math.min(end, context.currentTime) + 0.05);
  };
}
