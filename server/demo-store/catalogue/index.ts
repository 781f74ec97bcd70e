import { baby } from './baby';
import { books } from './books';
import { delicatessen } from './delicatessen';
import { electronics } from './electronics';
import { fashion } from './fashion';
import { gifts } from './gifts';
import { home } from './home';
import { kitchen } from './kitchen';
import { music } from './music';
import { sport } from './sport';
import { starterLists } from './starter-lists';
import { toys } from './toys';
import { travel } from './travel';
import type { DemoProduct } from './types';

export { brands } from './brands';
export { categories } from './categories';

export const products: DemoProduct[] = [
  home,
  kitchen,
  electronics,
  baby,
  toys,
  sport,
  fashion,
  books,
  delicatessen,
  music,
  travel,
  gifts,
]
  .flat()
  .map((product) => {
    const lists = starterLists.filter(({ productIds }) => productIds.includes(product.id));
    return { ...product, categoryIds: [...product.categoryIds, ...lists.map(({ id }) => id)] };
  })
  .sort((a, b) => a.id - b.id);
