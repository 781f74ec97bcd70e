import { html } from '../html';
import type { Order, Script } from '../shop/records';
import { STATUS } from '../shop/statuses';
import { layout, type View } from './layout';
import { deliveryAddress, lineRow, totals } from './summary';

export function orderPage(view: View, order: Order, scripts: Script[]): string {
  const { words } = view;
  const content = html`<div class="card notice">
      <h1>${words.thanks}</h1>
      <p>${order.statusId === STATUS.awaitingPayment ? words.orderWaiting : words.orderPlaced}</p>
      <p>${words.orderNumber}: <strong>${order.id}</strong></p>
    </div>
    <div class="card">
      ${order.addresses.map((address) => deliveryAddress(view, address))}
      <h2>${words.yourOrder}</h2>
      <ul class="lines">
        ${order.lines.map((line) => lineRow(view, line))}
      </ul>
      ${totals(view, order.lines, order.certificateCents)}
    </div>
    ${scripts.map((script) => ({ markup: script.html }))}`;
  return layout(view, words.thanks, 'narrow', content);
}
