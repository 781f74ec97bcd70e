import { html, type Html } from '../html';
import type { Bill } from '../shop/bill';
import { MAX_QUANTITY } from '../shop/cart-lines';
import type { Cart, PricedLine } from '../shop/records';
import { cartPath, layout, type View } from './layout';
import { lineRow, totals } from './summary';

function lineControls({ words, base }: View, cart: Cart, line: PricedLine): Html {
  return html`<form class="line-controls" method="post" action="${cartPath(base, cart.id, 'cart')}">
    <input type="hidden" name="lineId" value="${line.id}" />
    <input
      type="number"
      name="quantity"
      value="${line.quantity}"
      min="0"
      max="${MAX_QUANTITY}"
      required
      aria-label="${words.quantity}: ${line.name}"
    />
    <button class="quiet" aria-label="${words.update}: ${line.name}">${words.update}</button>
    <button class="plain" name="remove" value="yes" formnovalidate aria-label="${words.remove}: ${line.name}">
      ${words.remove}
    </button>
  </form>`;
}

export function cartPage(view: View, cart: Cart, bill: Bill): string {
  const content = html`<h1>${view.words.cart}</h1>
    <div class="card">
      <ul class="lines">
        ${bill.lines.map((line) => lineRow(view, line, lineControls(view, cart, line)))}
      </ul>
      ${totals(view, bill.lines, bill.totalCents - bill.dueCents)}
      <a class="button" href="${cartPath(view.base, cart.id, 'checkout')}">${view.words.toCheckout}</a>
    </div>`;
  return layout(view, view.words.cart, 'narrow', content);
}
