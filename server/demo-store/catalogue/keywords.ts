import { category } from './categories';
import type { DemoProduct, Text } from './types';

const trips: Text = { en: 'trips travel holidays', el: 'ταξίδια εκδρομές εκδρομή διακοπές' };

const byCategory: Record<number, Text | undefined> = {
  [category.islands]: trips,
  [category.mountains]: trips,
  [category.culture]: trips,
};

const byProduct: Record<number, Text | undefined> = {
  1001: { en: 'towels towelling', el: 'πετσέτες πετσέτα' },
  1116: { en: 'espresso', el: 'καφές' },
  273816: { en: 'gift cards voucher', el: 'δωροκάρτες κάρτα δώρου' },
};

/** What a merchant types into a product's "Search keywords". */
export function keywordsOf({ id, categoryIds: [main = 0] }: DemoProduct): Text | undefined {
  return byProduct[id] ?? byCategory[main];
}
