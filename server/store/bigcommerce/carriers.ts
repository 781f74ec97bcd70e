/** The store takes a carrier only as an AfterShip code, from which it makes the tracking link. */
const codes: [name: RegExp, code: string][] = [
  [/\bacs\b/i, 'acscourier'],
  [/\belta\b|ελτ[αά]/i, 'elta-courier'],
  [/speedex/i, 'speedexcourier'],
  [/geniki|γενικ[ηή]/i, 'taxydromiki'],
  [/\bdhl\b/i, 'dhl'],
  [/\bups\b/i, 'ups'],
  [/fedex/i, 'fedex'],
];

export function carrierCode(carrier: string | null): string | undefined {
  return codes.find(([name]) => name.test(carrier ?? ''))?.[1];
}
