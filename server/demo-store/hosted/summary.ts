import { html, type Html } from '../html';
import { CURRENCY, sum, toEuros } from '../shop/money';
import { pictureUrl } from '../shop/products';
import type { Address, PricedLine } from '../shop/records';
import type { View } from './layout';

type ShownLine = Omit<PricedLine, 'id'>;

export function money({ language }: View, cents: number): string {
  const locale = language === 'el' ? 'el-GR' : 'en-IE';
  return toEuros(cents).toLocaleString(locale, { style: 'currency', currency: CURRENCY });
}

export function lineRow(view: View, line: ShownLine, controls?: Html): Html {
  // A line priced by the caller carries that caller's references in its text options, not a shopper's words.
  const options = line.options.filter(({ type }) => type !== 'text' || line.listPriceCents === null);
  return html`<li class="line">
    <img src="${pictureUrl(view.base, line.picture)}" alt="" width="64" height="64" />
    <div>
      <p class="line-name">${line.name}</p>
      ${options.map(({ name, label }) => html`<p class="hint">${name}: ${label}</p>`)}
      <p class="hint">${line.quantity} × ${money(view, line.unitCents)}</p>
    </div>
    <p class="amount">${money(view, line.unitCents * line.quantity)}</p>
    ${controls}
  </li>`;
}

export function totals(view: View, lines: ShownLine[], certificateCents: number): Html {
  const { words } = view;
  const discountCents = sum(lines, (line) => line.discountCents);
  const row = (name: string, value: string): Html =>
    html`<div>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="totals">
    ${lines.some((line) => !line.isDigital) && row(words.shipping, words.free)}
    ${discountCents > 0 && row(words.coupon, `−${money(view, discountCents)}`)}
    ${certificateCents > 0 && row(words.giftCard, `−${money(view, certificateCents)}`)}
    <div class="total">
      <dt>${words.total} <span class="hint">${words.taxIncluded}</span></dt>
      <dd>${money(view, sum(lines, (line) => line.payableCents) - certificateCents)}</dd>
    </div>
  </dl>`;
}

export function deliveryAddress({ language, words }: View, address: Address): Html {
  const rows = [
    `${address.first_name} ${address.last_name}`,
    address.company,
    address.address1,
    address.address2,
    `${address.postal_code} ${address.city}`,
    new Intl.DisplayNames(language, { type: 'region' }).of(address.country_code) ?? '',
  ];
  return html`<section class="delivery">
    <h2>${words.deliveryTo}</h2>
    ${rows.filter((row) => row.trim()).map((row) => html`<p>${row}</p>`)}
  </section>`;
}
