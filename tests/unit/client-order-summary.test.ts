import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { describe, expect, test } from 'vitest';
import type { Checkout } from '#shared/contracts/checkout';
import { languages } from '#shared/languages';
import { OrderSummary } from '#client/features/cart/OrderSummary';
import { startServerI18n } from '#client/lib/i18n/setup';
import { textsIn } from '../e2e/support/texts';

const i18nIn = startServerI18n();
const line = { itemId: 'a', productId: null, primaryImage: null, selectedOptions: [] };
const checkout: Checkout = {
  id: 'c',
  status: 'open',
  registryId: 'r',
  registryName: 'Our wedding',
  totalCents: 7000,
  cart: { registryId: 'r', lines: [] },
  lines: [
    { ...line, name: 'Glass', quantity: 2 },
    { ...line, name: 'Camera', quantity: 1, amountCents: 5000 },
  ],
  wasPutBack: false,
  hasSurplus: false,
  order: { id: 4321, totalCents: 7000, refundedCents: 0 },
  giverName: 'Maria',
  wishes: 'Να ζήσετε!',
  thankYouPath: null,
  heldUntil: null,
  unheldItemIds: [],
};

describe.each(languages)('an order in %s', (language) => {
  const t = textsIn(language);

  async function wordsOf(changes: Partial<Checkout>): Promise<string> {
    const i18n = await i18nIn(language);
    await i18n.loadNamespaces('cart');
    const summary = createElement(OrderSummary, { checkout: { ...checkout, ...changes } });
    return renderToStaticMarkup(createElement(I18nextProvider, { i18n }, summary));
  }

  test.each([
    'open',
    'awaitingPayment',
    'paid',
    'refunded',
    'cancelled',
    'lapsed',
    'replaced',
    'givenUp',
  ] as const)('has its own words when %s', async (status) => {
    const words = await wordsOf({ status });
    for (const text of [t(`cart:order.${status}.title`), t(`cart:order.${status}.text`), '4321'])
      expect(words).toContain(text);
    expect(words.includes('Να ζήσετε!')).toBe(status === 'paid' || status === 'awaitingPayment');
  });

  test('shows its gifts until it is paid', async () => {
    for (const status of ['open', 'awaitingPayment'] as const)
      expect(await wordsOf({ status })).toMatch(/2 × Glass.*Camera: €?50[.,]00/);
  });

  test('says when its gifts are not reserved', async () => {
    expect(await wordsOf({ unheldItemIds: ['a'] })).toContain(t('cart:hold.none'));
  });
});
