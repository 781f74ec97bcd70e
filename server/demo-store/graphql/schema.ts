const PAGING = 'first: Int, after: String';
const PRICES = 'prices(includeTax: Boolean = false, currencyCode: currencyCode): Prices';
const OPTION = 'entityId: Int! displayName: String! isRequired: Boolean! isVariantOption: Boolean!';
const OPTION_VALUE = 'entityId: Int! label: String! isDefault: Boolean!';
const PAGE = 'entityId: Int! parentEntityId: Int name: String! isVisibleInNavigation: Boolean!';
const PAGE_BODY =
  'id: ID! path: String! htmlBody: String! plainTextSummary(characterLimit: Int = 120): String!';

function connection(name: string, node: string, extraFields = ''): string {
  return `
    type ${name}Connection { pageInfo: PageInfo! edges: [${name}Edge!] ${extraFields} }
    type ${name}Edge { cursor: String! node: ${node}! }`;
}

/** The part of BigCommerce's storefront schema that the demo store answers. */
export const STOREFRONT_SDL = `
  scalar BigDecimal
  scalar DateTime
  scalar Long
  enum currencyCode { EUR }
  interface Node { id: ID! }
  type PageInfo { hasNextPage: Boolean! hasPreviousPage: Boolean! startCursor: String endCursor: String }
  type CollectionInfo { totalItems: Long }

  type Query { site: Site! shopperPreferences: ShopperPreferences! }
  type Mutation { checkout: CheckoutMutations! }
  type CheckoutMutations {
    applyCheckoutGiftCertificate(input: ApplyCheckoutGiftCertificateInput!): ApplyCheckoutGiftCertificateResult
  }
  input ApplyCheckoutGiftCertificateInput { checkoutEntityId: String! data: ApplyCheckoutGiftCertificateDataInput! }
  input ApplyCheckoutGiftCertificateDataInput { giftCertificateCode: String! }
  type ApplyCheckoutGiftCertificateResult { checkout: Checkout }
  type Checkout { entityId: String! }
  type ShopperPreferences { locale: ShopperLocale }
  type ShopperLocale { resolved: String }
  type Site {
    categoryTree: [CategoryTreeItem!]!
    brands(${PAGING}, entityIds: [Int!] = []): BrandConnection!
    products(${PAGING}, entityIds: [Int!] = []): ProductConnection!
    product(entityId: Int, sku: String): Product
    search: SearchQueries!
    content: Content!
    route(path: String!): Route!
    settings: Settings
  }
  type Settings { checkout: CheckoutSettings url: UrlField! }
  type CheckoutSettings { persistentCartEnabled: Boolean! }
  type UrlField { vanityUrl: String! }
  type Route { node: Node }

  type CategoryTreeItem {
    entityId: Int!
    name: String!
    path: String!
    productCount: Int!
    hasChildren: Boolean!
    children: [CategoryTreeItem!]!
  }
  type Category implements Node { id: ID! entityId: Int! name: String! path: String! description: String! }
  type Brand { entityId: Int! name: String! }
  ${connection('Category', 'Category')}
  ${connection('Brand', 'Brand')}

  type SearchQueries {
    searchProducts(filters: SearchProductsFiltersInput!, sort: SearchProductsSortInput): SearchProducts!
  }
  type SearchProducts { products(${PAGING}): ProductConnection! }
  input SearchProductsFiltersInput {
    searchTerm: String
    price: PriceSearchFilterInput
    categoryEntityId: Int
    categoryEntityIds: [Int!]
    searchSubCategories: Boolean
    brandEntityIds: [Int!]
    isFeatured: Boolean
  }
  input PriceSearchFilterInput { minPrice: Float maxPrice: Float }
  enum SearchProductsSortInput {
    A_TO_Z Z_TO_A BEST_REVIEWED BEST_SELLING FEATURED HIGHEST_PRICE LOWEST_PRICE NEWEST RELEVANCE
  }

  type Product implements Node {
    id: ID!
    entityId: Int!
    sku: String!
    name: String!
    path: String!
    type: String!
    description: String!
    plainTextDescription(characterLimit: Int = 120): String!
    brand: Brand
    defaultImage: Image
    images(${PAGING}): ImageConnection!
    categories(${PAGING}): CategoryConnection!
    ${PRICES}
    inventory: ProductInventory!
    availabilityV2: ProductAvailability!
    minPurchaseQuantity: Int
    maxPurchaseQuantity: Int
    productOptions(${PAGING}): ProductOptionConnection!
    variants(${PAGING}, entityIds: [Int!] = [], optionValueIds: [OptionValueId!] = []): VariantConnection!
  }
  ${connection('Product', 'Product', 'collectionInfo: CollectionInfo')}
  type Image { url(width: Int!, height: Int): String! altText: String! isDefault: Boolean! }
  ${connection('Image', 'Image')}
  type Money { value: BigDecimal! currencyCode: String! }
  type MoneyRange { min: Money! max: Money! }
  type Prices { price: Money! basePrice: Money salePrice: Money priceRange: MoneyRange! }
  type ProductInventory { isInStock: Boolean! }
  enum ProductAvailabilityStatus { Available Preorder Unavailable }
  interface ProductAvailability { status: ProductAvailabilityStatus! }
  type ProductAvailable implements ProductAvailability { status: ProductAvailabilityStatus! }

  interface CatalogProductOption { ${OPTION} }
  type MultipleChoiceOption implements CatalogProductOption {
    ${OPTION}
    displayStyle: String!
    values(${PAGING}): ProductOptionValueConnection!
  }
  type CheckboxOption implements CatalogProductOption {
    ${OPTION}
    label: String!
    checkedByDefault: Boolean!
    checkedOptionValueEntityId: Int!
    uncheckedOptionValueEntityId: Int!
  }
  type TextFieldOption implements CatalogProductOption { ${OPTION} minLength: Int maxLength: Int }
  type MultiLineTextFieldOption implements CatalogProductOption { ${OPTION} minLength: Int maxLength: Int }
  ${connection('ProductOption', 'CatalogProductOption')}
  interface CatalogProductOptionValue { ${OPTION_VALUE} }
  type MultipleChoiceOptionValue implements CatalogProductOptionValue { ${OPTION_VALUE} }
  type ProductPickListOptionValue implements CatalogProductOptionValue { ${OPTION_VALUE} }
  type SwatchOptionValue implements CatalogProductOptionValue {
    ${OPTION_VALUE}
    hexColors: [String!]!
    imageUrl(width: Int!, height: Int): String
  }
  ${connection('ProductOptionValue', 'CatalogProductOptionValue')}

  input OptionValueId { optionEntityId: Int! valueEntityId: Int! }
  type Variant {
    entityId: Int!
    sku: String!
    isPurchasable: Boolean!
    inventory: VariantInventory
    defaultImage: Image
    ${PRICES}
    options(${PAGING}): OptionConnection!
  }
  ${connection('Variant', 'Variant')}
  type VariantInventory { isInStock: Boolean! }
  type ProductOption { entityId: Int! displayName: String! values(${PAGING}): OptionValueConnection! }
  type ProductOptionValue { entityId: Int! label: String! }
  ${connection('Option', 'ProductOption')}
  ${connection('OptionValue', 'ProductOptionValue')}

  type Content {
    pages(${PAGING}, filters: WebPagesFiltersInput, sortBy: WebPageSortInput = PAGE_ID): PageConnection!
    page(entityId: Int!): WebPage
    blog: Blog
  }
  type Blog implements Node {
    id: ID!
    name: String!
    description: String!
    path: String!
    posts(${PAGING}, sort: sortBy = NEWEST): BlogPostConnection!
  }
  enum sortBy { NEWEST OLDEST }
  type BlogPost implements Node {
    ${PAGE_BODY}
    entityId: Int!
    name: String!
    publishedDate: DateTimeExtended!
    thumbnailImage: Image
  }
  type DateTimeExtended { utc: DateTime! }
  ${connection('BlogPost', 'BlogPost')}
  input WebPagesFiltersInput { isVisibleInNavigation: Boolean entityIds: [Int!] parentEntityIds: [Int!] }
  enum WebPageSortInput { PAGE_ID SORT_ORDER PARENT_ID_AND_SORT_ORDER_AND_TITLE }
  interface WebPage { ${PAGE} }
  type NormalPage implements WebPage & Node { ${PAGE} ${PAGE_BODY} }
  type RawHtmlPage implements WebPage & Node { ${PAGE} ${PAGE_BODY} }
  type ContactPage implements WebPage & Node { ${PAGE} ${PAGE_BODY} }
  type BlogIndexPage implements WebPage & Node { ${PAGE} id: ID! path: String! }
  type ExternalLinkPage implements WebPage { ${PAGE} link: String! }
  ${connection('Page', 'WebPage')}
`;
