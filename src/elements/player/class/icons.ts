export const PEOPLE =
  'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-7 14-7 14 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 15q3.5 1.3 3.5 5';
export const PERSON = 'M12 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c1-8 15-8 16 0z';
export const LOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4';
