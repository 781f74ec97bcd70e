import { html, type Html } from '../html';
import type { Order } from '../shop/records';
import { STATUS } from '../shop/statuses';
import { frame, type View } from './layout';
import { deliveryAddress, lineRow, totals } from './summary';

/** As in BigCommerce's checkout, it has no `<main>`, and a script draws it some time after the page has loaded. */
export function orderPage(view: View, order: Order, scripts: Html[]): string {
  const { words } = view;
  const content = html`<div class="card notice orderConfirmation">
      <h1>${words.thanks}</h1>
      <p>${order.statusId === STATUS.awaitingPayment ? words.orderWaiting : words.orderPlaced}</p>
      <p>${words.orderNumber}: <strong>${order.id}</strong></p>
      <div class="continueButtonContainer"></div>
    </div>
    <div class="card">
      ${order.addresses.map((address) => deliveryAddress(view, address))}
      <h2>${words.yourOrder}</h2>
      <ul class="lines">
        ${order.lines.map((line) => lineRow(view, line))}
      </ul>
      ${totals(view, order.lines, order.certificateCents)}
    </div>`;
  const body = html`<div id="checkout-app" class="page narrow" role="main">
    <template>${content}</template>
  </div>`;
  return frame(view, words.thanks, body, scripts);
}
