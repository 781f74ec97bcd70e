import { z } from 'zod';
import { storeIdRange } from '#shared/contracts/fields';
import type { Language } from '#shared/languages';
import { onOff, requireAll, text, webUrl } from '#server/platform/config/setting-types';
import type { DemoAccess, StoreChoices } from '../adapter';

const storeId = z.coerce.number<string>().int().min(storeIdRange.min).max(storeIdRange.max);
const storeIds = text.transform((list) => list.split(',')).pipe(z.array(storeId));

export const storeSettings = {
  BIGCOMMERCE_STORE_HASH: text.regex(/^\w+$/).optional().describe("The store's hash."),
  BIGCOMMERCE_ACCESS_TOKEN: text.optional().describe("The API account's token."),
  BIGCOMMERCE_STOREFRONT_TOKEN: text
    .optional()
    .describe(
      'A private storefront token for both channels. Needed only if the API account may not create them.',
    ),
  BIGCOMMERCE_CHANNEL_EN: storeId.prefault('1').describe('The channel for English.'),
  BIGCOMMERCE_CHANNEL_EL: storeId.optional().describe('The channel for Greek; the English one if unset.'),
  BIGCOMMERCE_API_URL: webUrl.prefault('https://api.bigcommerce.com').describe('The REST host.'),
  BIGCOMMERCE_GRAPHQL_URL: webUrl
    .optional()
    .describe("Replaces the store's usual GraphQL address; `{channel}` stands for the channel's id."),
  BIGCOMMERCE_PLACEHOLDER_PRODUCT_ID: storeId
    .prefault('273815')
    .describe('The product that carries contributions.'),
  BIGCOMMERCE_PLACEHOLDER_PRODUCT_OPTION_ID: storeId
    .prefault('22072')
    .describe('Its text option for the real product.'),
  BIGCOMMERCE_PLACEHOLDER_VARIANT_OPTION_ID: storeId
    .prefault('22073')
    .describe('Its text option for the real variant.'),
  BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS: storeIds
    .prefault('273816')
    .describe('Comma-separated gift-card products. New gift-card items use the first.'),
  BIGCOMMERCE_EQUIPMENT_CATEGORY_IDS: storeIds
    .optional()
    .describe('Comma-separated categories of bulky goods, which go to the equipment address.'),
  MULTI_SHIPPING: onOff
    .prefault('off')
    .describe(
      "`on` if the store's checkout ships one order to several addresses. Otherwise a cart with bulky goods goes whole to the equipment address.",
    ),
};

type Variables = z.output<z.ZodObject<typeof storeSettings>>;
export type StoreSettings = Variables & StoreChoices;

export const storeVariables: Record<keyof StoreChoices, keyof Variables> = {
  channelEn: 'BIGCOMMERCE_CHANNEL_EN',
  channelEl: 'BIGCOMMERCE_CHANNEL_EL',
  bulkyCategoryIds: 'BIGCOMMERCE_EQUIPMENT_CATEGORY_IDS',
};

const demoChoices: StoreChoices = { channelEn: 1, channelEl: 2, bulkyCategoryIds: [30] };

export function storeChoicesOf(variables: Variables, isLive: boolean): StoreChoices {
  if (!isLive) return demoChoices;
  return {
    channelEn: variables.BIGCOMMERCE_CHANNEL_EN,
    channelEl: variables.BIGCOMMERCE_CHANNEL_EL ?? variables.BIGCOMMERCE_CHANNEL_EN,
    bulkyCategoryIds: variables.BIGCOMMERCE_EQUIPMENT_CATEGORY_IDS ?? [],
  };
}

export interface StoreProducts {
  placeholder: { productId: number; productOptionId: number; variantOptionId: number };
  giftCardIds: number[];
  equipmentCategoryIds: number[];
}

export interface StoreConnection {
  hash: string;
  apiUrl: string;
  accessToken: string;
  storefrontToken: string | undefined;
  graphqlUrl: string | undefined;
  channels: Record<Language, number>;
  imageSources: string[];
  checkoutSource: string;
  /** Where the files that staff upload are served. */
  cdnUrl: string;
  multiShipping: boolean;
  products: StoreProducts;
}

export const channelIdsOf = ({ channels }: StoreConnection): number[] => [
  ...new Set(Object.values(channels)),
];

function productsOf(settings: StoreSettings): StoreProducts {
  return {
    placeholder: {
      productId: settings.BIGCOMMERCE_PLACEHOLDER_PRODUCT_ID,
      productOptionId: settings.BIGCOMMERCE_PLACEHOLDER_PRODUCT_OPTION_ID,
      variantOptionId: settings.BIGCOMMERCE_PLACEHOLDER_VARIANT_OPTION_ID,
    },
    giftCardIds: settings.BIGCOMMERCE_GIFT_CARD_PRODUCT_IDS,
    equipmentCategoryIds: settings.bulkyCategoryIds,
  };
}

export function liveConnection(settings: StoreSettings & Record<string, unknown>): StoreConnection {
  requireAll(
    settings,
    ['BIGCOMMERCE_STORE_HASH', 'BIGCOMMERCE_ACCESS_TOKEN', 'PUBLIC_URL', 'SMTP_URL', 'MAIL_FROM'],
    'A BigCommerce store',
  );
  const api = new URL(settings.BIGCOMMERCE_API_URL);
  return {
    hash: settings.BIGCOMMERCE_STORE_HASH ?? '',
    apiUrl: settings.BIGCOMMERCE_API_URL.replace(/\/$/, ''),
    accessToken: settings.BIGCOMMERCE_ACCESS_TOKEN ?? '',
    storefrontToken: settings.BIGCOMMERCE_STOREFRONT_TOKEN,
    graphqlUrl: settings.BIGCOMMERCE_GRAPHQL_URL,
    channels: { en: settings.channelEn, el: settings.channelEl },
    // A store that stands in for the real one serves its own pictures.
    imageSources: [
      'https://*.bigcommerce.com',
      ...(api.hostname.endsWith('.bigcommerce.com') ? [] : [api.origin]),
    ],
    // Browsers hold every redirect to the policy, and a store's link may pass through domains that it never names.
    checkoutSource: api.protocol,
    cdnUrl: `https://cdn11.bigcommerce.com/s-${settings.BIGCOMMERCE_STORE_HASH}`,
    multiShipping: settings.MULTI_SHIPPING === 'on',
    products: productsOf(settings),
  };
}

export function demoConnection(
  settings: StoreSettings,
  { url, publicOrigin, hash, token }: DemoAccess,
): StoreConnection & { graphqlUrl: string; storefrontToken: string } {
  return {
    hash,
    apiUrl: url,
    graphqlUrl: `${url}/channels/{channel}/graphql`,
    accessToken: token,
    storefrontToken: token,
    channels: { en: settings.channelEn, el: settings.channelEl },
    imageSources: [publicOrigin],
    checkoutSource: publicOrigin,
    cdnUrl: `${publicOrigin}${new URL(url).pathname}`,
    multiShipping: settings.MULTI_SHIPPING === 'on',
    products: productsOf(settings),
  };
}

/** Giving any setting that starts with this asks for a real store. */
export const storeSettingPrefix = 'BIGCOMMERCE_';
