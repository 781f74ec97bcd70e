/** AfterShip follows all of these carriers' parcels, and knows each by a code. */
const codes: [name: RegExp, code: string][] = [
  [/\bacs\b/i, 'acscourier'],
  [/\belta\b|ελτ[αά]/i, 'elta-courier'],
  [/speedex/i, 'speedexcourier'],
  [/geniki|γενικ[ηή]/i, 'taxydromiki'],
  [/\bdhl\b/i, 'dhl'],
  [/\bups\b/i, 'ups'],
  [/fedex/i, 'fedex'],
];

export function trackingUrlOf(carrier: string | null, trackingNumber: string | null): string | null {
  const code = codes.find(([name]) => name.test(carrier ?? ''))?.[1];
  if (!code || !trackingNumber) return null;
  return `https://www.aftership.com/track/${code}/${encodeURIComponent(trackingNumber)}`;
}
