export interface Settings {
  sound: boolean;
  /** By the line's length, by a touch, or in seconds. */
  dialogueTime: 'auto' | 'manual' | number;
  readAloud: boolean;
  textSize: 'normal' | 'large' | 'huge';
  /** A language's code, or `auto` for the page's. */
  language: string;
  /** `auto` follows the system's preference. */
  motion: 'auto' | 'reduced' | 'full';
}

export const DEFAULT_SETTINGS: Settings = {
  sound: true,
  dialogueTime: 'auto',
  readAloud: false,
  textSize: 'normal',
  language: 'auto',
  motion: 'auto',
};

export const MAX_DIALOGUE_SECONDS = 600;

/** For how long a line stays. Infinite if the reader sets the pace. */
export function lineSeconds({ dialogueTime }: Settings, text: string): number {
  if (dialogueTime === 'manual') return Infinity;
  return dialogueTime === 'auto' ? Math.min(60, 1.8 + text.length * 0.075) : dialogueTime;
}

const oneOf =
  (...allowed: unknown[]) =>
  (value: unknown): boolean =>
    allowed.includes(value);

export const SETTING_CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  sound: oneOf(true, false),
  dialogueTime: (value) =>
    typeof value === 'number' ? value > 0 && value <= MAX_DIALOGUE_SECONDS : oneOf('auto', 'manual')(value),
  readAloud: oneOf(true, false),
  textSize: oneOf('normal', 'large', 'huge'),
  language: (value) => typeof value === 'string' && /^(auto|[a-z]{2,3}(-\w{2,8})*)$/i.test(value),
  motion: oneOf('auto', 'reduced', 'full'),
};

/** Those of a record's fields that are settings with a right value. */
export const validSettings = (record: Record<string, unknown> = {}): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(SETTING_CHECKS).flatMap(([name, check]) =>
      check(record[name]) ? [[name, record[name]]] : [],
    ),
  );
