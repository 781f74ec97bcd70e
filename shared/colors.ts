/** WCAG's least contrast for ordinary text. */
export const readableContrast = 4.5;

export function channelsOf(hexColor: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hexColor.slice(start, start + 2), 16));
}

function luminance(hexColor: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hexColor)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastRatio(first: string, second: string): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The darkest background that a brand's colour is written on. */
const darkestPaper = '#f2ebdf';

export const isReadableOnPaper = (hexColor: string): boolean =>
  contrastRatio(hexColor, darkestPaper) >= readableContrast;

/** As `#153e64`, from a colour with or without its `#` and quotes. Null if it is none. */
export function parseColor(typed: string): string | null {
  const digits = /^["']?#?([\da-f]{6})["']?$/i.exec(typed.trim())?.[1];
  return digits ? `#${digits.toLowerCase()}` : null;
}
