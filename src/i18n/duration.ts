const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** In the largest unit that gives a whole number over 1, as "24 horas". */
export function durationText(seconds: number, language: string): string {
  const [unit, size] = UNITS.find(([, size]) => seconds > size && seconds % size === 0) ?? ['second', 1];
  return (seconds / size).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}
