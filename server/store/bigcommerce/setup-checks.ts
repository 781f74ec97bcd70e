import { type Language, languages } from '#shared/languages';
import { type Check, insist, Untestable, Warning } from './check-parts';
import { createStorefront } from './graphql-client';
import { outdatedChannels, type PageScript, pageScripts } from './page-scripts';
import { maxQuantities, readTerms } from './product-terms';
import { localeQuery } from './site-queries';
import { readTaxedClassIds } from './tax';

const languageCheck = (language: Language): Check => [
  { topic: 'language', name: `Language (${language})`, subject: language },
  async ({ connection, clock }) => {
    const locale = await createStorefront(connection, clock)(language, localeQuery);
    if (!locale) throw new Untestable('the channel does not say which language it answers in');
    insist(
      locale.toLowerCase().split('-')[0] === language,
      `the channel answers in "${locale}"; add the language to it, and let the shopper's language choose`,
    );
    return `the channel answers in "${locale}"`;
  },
];

const scriptCheck = (script: PageScript): Check => [
  { topic: 'pageScript', name: script.title, subject: script.title },
  async (subject) => {
    const { siteUrl, webhookUrl } = subject;
    if (!webhookUrl) throw new Untestable("the demo store's is installed when the server starts");
    const remedy = `set the store up with an API account that can modify ${script.scope}`;
    const outdated = await outdatedChannels(subject, script).catch((error: unknown) => {
      throw new Warning(`the scripts cannot be read (${(error as Error).message}); ${remedy}`);
    });
    const channels = outdated.map(({ channelId }) => channelId).join(' and ');
    if (channels) throw new Warning(`it is missing or outdated on channel ${channels}; ${remedy}`);
    return `installed, to ${siteUrl}`;
  },
];

/** What `store:setup` and the merchant have set, as far as it can be read. */
export const setupChecks: Check[] = [
  ...languages.map(languageCheck),
  [
    { topic: 'moneyTax', name: 'Tax on money gifts' },
    // Where prices include tax, a cart's total is the same with and without it, so the class has to be read.
    async ({ rest, products: { placeholder, giftCardIds } }) => {
      const taxed = await readTaxedClassIds(rest);
      for (const id of [placeholder.productId, ...giftCardIds])
        insist(
          !taxed.has((await readTerms(rest, id)).tax_class_id),
          `product ${id} is taxed; set the store up, or give it a tax class without tax`,
        );
      return "no zone taxes these products' classes";
    },
  ],
  [
    { topic: 'moneyProducts', name: 'Maximum quantities' },
    async ({ rest, products: { placeholder, giftCardIds } }) => {
      const maximumOf = async (id: number): Promise<number> =>
        (await readTerms(rest, id)).order_quantity_maximum;
      insist(
        (await maximumOf(placeholder.productId)) === maxQuantities.placeholder,
        'the placeholder has a maximum, which limits the contributions in one order; set the store up, or remove it',
      );
      for (const id of giftCardIds)
        insist(
          (await maximumOf(id)) === maxQuantities.giftCard,
          `product ${id} can be bought more than once in an order; set the store up, or set its maximum to 1`,
        );
      return 'one gift card in an order, and any number of contributions';
    },
  ],
  ...pageScripts.map(scriptCheck),
];
