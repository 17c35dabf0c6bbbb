/** HHHH:MM:SS.SS */
export function timespan(milliseconds: number): string {
  const hundredths = Math.round(milliseconds / 10);
  const [hours, minutes, seconds] = [hundredths / 360_000, (hundredths / 6000) % 60, (hundredths / 100) % 60];
  const pad = (value: number, digits = 2): string => `${Math.floor(value)}`.padStart(digits, '0');
  return `${pad(Math.min(hours, 9999), 4)}:${pad(minutes)}:${pad(seconds)}.${pad(hundredths % 100)}`;
}
