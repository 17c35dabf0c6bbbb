export const RECALL = 'M12 3v11M7 10l5 5 5-5M4 17v3h16v-3';
export const SHUFFLE = 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3';
export const SWAP = 'M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5';
export const PASS = 'M5 5l8 7-8 7M12 5l8 7-8 7';
export const HINT = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4';
export const ZOOM_OUT = 'M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6';
export const ZOOM_IN = `${ZOOM_OUT}M10 7v6`;
export const BAG = 'M9 7 7 3h10l-2 4zM9 7c-7 6-8 14 0 14h6c8 0 7-8 0-14';
