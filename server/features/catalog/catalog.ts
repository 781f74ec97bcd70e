import type { Brand, Category, NavigationPage, Product, ProductDetails } from '#shared/contracts/catalog';
import { type Language, locales } from '#shared/languages';
import { Cache } from '#server/platform/cache';
import { minute } from '#server/platform/clock';
import { within } from '#server/platform/deadline';
import type { Platform } from '#server/platform/platform';
import type { FoundProducts, OfferRef, ProductSearch, Store, TaxRates } from '#server/store/store';
import { toCategory } from './categories';
import { Offers } from './offers';

const firstReadMs = 400;

/** The store's catalogue behind caches. */
export class Catalog {
  readonly offers: Offers;
  private readonly trees: Cache<Category[]>;
  private readonly briefWaits = new Map<Language, Promise<Category[] | undefined>>();
  private readonly pages: Cache<NavigationPage[]>;
  private readonly brandLists: Cache<Brand[]>;
  private readonly rates: Cache<TaxRates>;
  private readonly searches: Cache<FoundProducts>;
  private readonly selections: Cache<Product[]>;
  private readonly products: Cache<ProductDetails | null>;

  constructor(
    private readonly platform: Platform,
    private readonly store: Store,
  ) {
    const slowToChange = { maxKeys: 10, freshForMs: 10 * minute };
    this.offers = new Offers(platform, store);
    this.trees = new Cache(platform, { ...slowToChange, name: 'categories' });
    this.pages = new Cache(platform, { ...slowToChange, name: 'navigation' });
    this.brandLists = new Cache(platform, { ...slowToChange, name: 'brands' });
    this.rates = new Cache(platform, { ...slowToChange, name: 'tax-rates' });
    this.searches = new Cache(platform, { name: 'searches', maxKeys: 300, freshForMs: minute });
    this.selections = new Cache(platform, { name: 'selections', maxKeys: 10, freshForMs: minute });
    this.products = new Cache(platform, { name: 'products', maxKeys: 1000, freshForMs: minute });
  }

  categories(language: Language): Promise<Category[]> {
    return this.trees.get(language, async () => (await this.store.categoryTree(language)).map(toCategory));
  }

  /** Undefined while a first read is slow, as after a restart. Those who come during that read share one wait. */
  categoriesIfQuick(language: Language): Promise<Category[] | undefined> {
    const wait =
      this.briefWaits.get(language) ??
      within(
        firstReadMs,
        this.categories(language).finally(() => this.briefWaits.delete(language)),
      );
    this.briefWaits.set(language, wait);
    return wait;
  }

  navigation(language: Language): Promise<NavigationPage[]> {
    return this.pages.get(language, () => this.store.navigation(language));
  }

  /** In name order. */
  brands(language: Language): Promise<Brand[]> {
    return this.brandLists.get(language, async () => {
      const collator = new Intl.Collator(locales[language]);
      return (await this.store.brands(language)).sort((a, b) => collator.compare(a.name, b.name));
    });
  }

  taxRates(): Promise<TaxRates> {
    return this.rates.get('all', () => this.store.taxRates());
  }

  search(language: Language, search: ProductSearch, after: string | null): Promise<FoundProducts> {
    const key = JSON.stringify([language, search, after]);
    return this.searches.get(key, () => this.store.searchProducts(language, search, after));
  }

  product(language: Language, productId: number): Promise<ProductDetails | null> {
    return this.products.get(`${language}:${productId}`, () => this.store.product(language, productId));
  }

  /** Those that the store still sells, in the order of their ids. */
  async summaries(language: Language, productIds: number[]): Promise<Product[]> {
    if (productIds.length === 0) return [];
    const found = await this.selections.get(`${language}:${productIds.join()}`, () =>
      this.store.productSummaries(language, productIds),
    );
    return productIds.flatMap((id) => found.find((each) => each.id === id && !this.carriesMoney(id)) ?? []);
  }

  /** Until when prices worked out now stay the same. Tax rates and categories count too, if they were read. */
  pricesHoldUntil(language: Language, refs: OfferRef[], readFrom: number): number {
    const others = [this.rates.peek('all'), this.trees.peek(language)].map((entry) => entry?.freshUntil ?? 0);
    return Math.min(this.offers.freshUntil(language, refs), ...others.filter((until) => until > readFrom));
  }

  isGiftCard(productId: number): boolean {
    return this.store.traits.giftCardProductIds.includes(productId);
  }

  carriesMoney(productId: number): boolean {
    return this.store.traits.carriesMoney(productId);
  }
}
