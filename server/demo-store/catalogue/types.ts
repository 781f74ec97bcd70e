export interface Text {
  en: string;
  el: string;
}

export interface DemoBrand {
  id: number;
  name: string;
}

export interface DemoCategory {
  id: number;
  parentId: number | null;
  name: Text;
  /** Starts and ends with a slash. */
  path: string;
}

export type DemoOption = { id: number; name: Text; required: boolean } & (
  | {
      type: 'choice';
      /** Whether the choice selects a variant; otherwise it is a modifier. */
      makesVariants: boolean;
      isPickList?: boolean;
      values: { id: number; label: Text; hex?: string; isDefault?: boolean }[];
    }
  | { type: 'checkbox'; checkedByDefault: boolean; checkedValueId: number; uncheckedValueId: number }
  | { type: 'text'; maxLength: number }
);

export interface DemoVariant {
  id: number;
  sku: string;
  /** One value of each option that makes variants; none on a product's only variant. */
  valueIds: number[];
  /** With tax; overrides the product's price and sale price. */
  priceCents?: number;
  inStock: boolean;
}

export interface DemoProduct {
  id: number;
  sku: string;
  path: string;
  type: 'Physical' | 'Digital';
  name: Text;
  /** Plain text. */
  description: Text;
  brandId: number | null;
  categoryIds: number[];
  /** With the default zone's tax. */
  priceCents: number;
  salePriceCents?: number;
  taxClass: 'standard' | 'reduced' | 'books' | 'none';
  /** The name of a Fluent Emoji picture. */
  picture: string;
  /** The most that one order may hold, over all its lines. */
  maxQuantity?: number;
  featured: boolean;
  unitsSold: number;
  options: DemoOption[];
  variants: DemoVariant[];
}
