import { isUtf8 } from 'node:buffer';
import scrape from 'open-graph-scraper';
import { z } from 'zod';
import { limits } from '#shared/limits';
import { tidyLine } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import type { Download } from '#server/platform/public-web';

export interface PageFacts {
  name: string | null;
  priceCents: number | null;
  pictureUrl: string | null;
}

/** Pages often name their charset wrongly, but other text is almost never valid UTF-8 by chance. */
function textOf({ bytes, contentType }: Download): string {
  if (isUtf8(bytes)) return bytes.toString();
  const label = /charset\s*=\s*["']?([\w-]+)/i.exec(`${contentType} ${bytes.toString('latin1', 0, 4096)}`);
  try {
    return new TextDecoder(label?.[1] ?? 'windows-1253').decode(bytes);
  } catch {
    return new TextDecoder('windows-1253').decode(bytes);
  }
}

/** JSON-LD allows a list wherever it allows one value, and a wrong part must not spoil the rest. */
const firstOf = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  z
    .preprocess((value) => [value].flat()[0], schema)
    .optional()
    .catch(undefined);

const text = firstOf(z.coerce.string());
const priced = z.object({ price: text, lowPrice: text, priceCurrency: text });
const product = z.object({
  '@type': z.coerce.string().regex(/\bProduct(Group)?\b/),
  name: firstOf(z.string()),
  image: firstOf(z.union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)])),
  offers: firstOf(priced.extend({ priceSpecification: firstOf(priced) })),
});
const wrapper = z.object({ '@graph': z.unknown().optional(), mainEntity: z.unknown().optional() });

function productsIn(node: unknown): z.output<typeof product>[] {
  if (Array.isArray(node)) return node.flatMap(productsIn);
  const found = product.safeParse(node).data;
  return found ? [found] : Object.values(wrapper.safeParse(node).data ?? {}).flatMap(productsIn);
}

function euroCents(amount: unknown, currency: unknown): number | null {
  if (typeof amount !== 'string') return null;
  if (!/^\s*eur\s*$|€/i.test(typeof currency === 'string' ? currency : amount)) return null;
  // Shops' software also writes 89.900000.
  const { cents } = parseTypedAmount(amount.replace(/(\.\d\d)\d{2,}$/, '$1'));
  return cents && cents <= limits.amountCents.max ? cents : null;
}

function tidyName(name = ''): string | null {
  return [...tidyLine(name.slice(0, 1000))].slice(0, limits.itemName.max).join('').trim() || null;
}

/** What a shop's page says of its product. It runs in the worker, and fetches nothing. */
export async function readPage(page: Download): Promise<PageFacts> {
  const { result } = await scrape({
    html: textOf(page) || ' ',
    // The first <img> of a page is usually its logo.
    onlyGetOpenGraphInfo: ['image'],
    customMetaTags: [
      { multiple: false, property: 'product:price:amount', fieldName: 'amount' },
      { multiple: false, property: 'product:price:currency', fieldName: 'currency' },
    ],
  });
  const [described] = productsIn(result.jsonLD);
  const offer = described?.offers;
  const picture = result.ogImage?.[0]?.url ?? described?.image ?? result.twitterImage?.[0]?.url;
  return {
    name: tidyName(result.ogTitle) ?? tidyName(described?.name),
    priceCents:
      euroCents(result.customMetaTags?.amount, result.customMetaTags?.currency) ??
      euroCents(result.ogPriceAmount, result.ogPriceCurrency) ??
      euroCents(result.ogProductPriceAmount, result.ogProductPriceCurrency) ??
      euroCents(offer?.price ?? offer?.lowPrice, offer?.priceCurrency) ??
      euroCents(offer?.priceSpecification?.price, offer?.priceSpecification?.priceCurrency),
    pictureUrl: picture && URL.canParse(picture, page.url) ? new URL(picture, page.url).href : null,
  };
}
