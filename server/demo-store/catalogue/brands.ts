import type { DemoBrand } from './types';

/** Every name is invented. Oikoria is the store's own label. */
export const brand = {
  oikoria: 41,
  voltanis: 42,
  drysteno: 43,
  zouzouko: 44,
  kerameli: 45,
  thalvero: 46,
  askero: 47,
  nanourio: 48,
  chrysandi: 49,
  periplio: 50,
  elaiovouni: 51,
  linarelle: 52,
  fotavgi: 53,
  melanofi: 54,
  ichorda: 55,
  orivane: 56,
} as const;

export const brands: DemoBrand[] = Object.entries(brand).map(([key, id]) => ({
  id,
  name: key.charAt(0).toUpperCase() + key.slice(1),
}));
