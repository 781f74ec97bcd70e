import type { RequestHandler } from 'express';
import type { Shop } from './shop/shop';

/** What the GraphQL and REST interfaces are both built from. */
export interface ApiParts {
  shop: Shop;
  token: string;
  /** Parses, records and perhaps spoils a call before anything else sees it. */
  front: RequestHandler[];
  onError: (error: unknown) => void;
}
