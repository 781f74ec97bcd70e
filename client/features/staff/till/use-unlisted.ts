import { useState } from 'react';
import type { NewSale } from '#shared/contracts/staff-desk';
import type { ScannedProduct } from '#shared/contracts/staff-help';
import { limits } from '#shared/limits';
import { sum } from '#shared/money';
import { request } from '#client/lib/api/request';
import { type Scans, useScans } from '../parts/use-scans';
import { validateUnits } from '../parts/validation';
import { oneMore } from './sale-lines';

export type UnlistedRow = ScannedProduct & { units: string };

export interface Unlisted {
  rows: UnlistedRow[];
  scans: Scans;
  lines: NonNullable<NewSale['unlisted']>;
  totalCents: number;
  setUnits: (sku: string, units: string) => void;
  /** Asks for today's prices again. */
  reprice: () => Promise<void>;
}

export const issueOf = ({ units }: UnlistedRow): ReturnType<typeof validateUnits> =>
  validateUnits(units, limits.quantity.max);

/** The products of a sale that are not on the list. `takeIfListed` gets first refusal of each that is found. */
export function useUnlisted(id: string, takeIfListed: (product: ScannedProduct) => boolean): Unlisted {
  const [rows, setRows] = useState<UnlistedRow[]>([]);
  const lookUp = (code: string): Promise<ScannedProduct> =>
    request('GET /staff/registries/{id}/scan', { params: { id }, query: { code } });
  const change = (sku: string, changes: Partial<UnlistedRow>): void =>
    setRows((earlier) => earlier.map((row) => (row.sku === sku ? { ...row, ...changes } : row)));
  const scans = useScans(async (code) => {
    const product = await lookUp(code);
    if (takeIfListed(product)) return;
    setRows((earlier) =>
      earlier.some(({ sku }) => sku === product.sku)
        ? earlier.map((row) => (row.sku === product.sku ? { ...product, units: oneMore(row.units) } : row))
        : [...earlier, { ...product, units: '1' }],
    );
  });
  const sold = rows.filter((row) => !issueOf(row) && Number(row.units) > 0);
  return {
    rows,
    scans,
    lines: sold.map(({ productId, variantId, units }) => ({ productId, variantId, quantity: Number(units) })),
    totalCents: sum(sold, ({ priceCents, units }) => priceCents * Number(units)),
    setUnits: (sku, units) => change(sku, { units }),
    async reprice() {
      for (const { sku } of rows) change(sku, await lookUp(sku).catch(() => ({})));
    },
  };
}
