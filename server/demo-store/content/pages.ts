import { aboutPages } from './about';
import { eventPages } from './events';
import { guidePages } from './guides';
import { helpPages } from './help';
import type { DemoPage } from './page';
import { policyPages } from './policies';
import { termsPages } from './terms';

export type { DemoPage };

/** In the merchant's sort order. */
export const pages: DemoPage[] = [
  ...eventPages,
  ...guidePages,
  ...aboutPages,
  ...helpPages,
  ...policyPages,
  ...termsPages,
];
