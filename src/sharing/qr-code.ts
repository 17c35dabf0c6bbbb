import { encode } from 'uqr';

/** The bytes that the largest code holds. */
export const QR_CAPACITY = 2953;
/** The blank margin that scanners need. */
const QUIET_ZONE = 4;

export interface QrCode {
  /** Modules on a side, with the margin: the drawing's `viewBox` is `0 0 size size`. */
  size: number;
  /** An SVG path of the dark modules, to fill in black over white. */
  path: string;
}

/** Nothing if the text does not fit in one. */
export function qrCodeOf(text: string): QrCode | undefined {
  if (new TextEncoder().encode(text).length > QR_CAPACITY) return;
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const rows = data.map((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
    ),
  );
  return { size, path: rows.flat().join('') };
}

/** The code as an SVG file. */
export const qrSvg = ({ size, path }: QrCode): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
  `<rect width="${size}" height="${size}" fill="#fff"/><path d="${path}"/></svg>`;

export const qrAddress = (code: QrCode): string => `data:image/svg+xml,${encodeURIComponent(qrSvg(code))}`;
