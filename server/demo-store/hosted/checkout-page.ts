import { html, type Html } from '../html';
import type { Bill } from '../shop/bill';
import { COUPON } from '../shop/coupons';
import { FIELD_LENGTHS, type CheckedField, type CheckoutForm, type CheckoutState } from './checkout-form';
import { cartPath, layout, type View } from './layout';
import { deliveryAddress, lineRow, money, totals } from './summary';

interface Field {
  name: CheckedField;
  label: string;
  attributes: Html;
  button?: string;
  hint?: string;
}

function field(
  { words }: View,
  { form, problems }: CheckoutState,
  { name, label, attributes, button, hint }: Field,
): Html {
  const hasProblem = problems.includes(name);
  const note = hasProblem ? words[`${name}Problem`] : hint;
  return html`<div class="field">
    <label for="${name}">${label}</label>
    <div class="entry">
      <input
        id="${name}"
        name="${name}"
        value="${form[name]}"
        maxlength="${FIELD_LENGTHS[name]}"
        aria-invalid="${String(hasProblem)}"
        ${attributes}
        ${note && html`aria-describedby="${name}-note"`}
        ${problems[0] === name && 'autofocus'}
      />
      ${button && html`<button class="quiet" name="action" value="${name}">${button}</button>`}
    </div>
    ${note && html`<p id="${name}-note" class="${hasProblem ? 'problem' : 'hint'}">${note}</p>`}
  </div>`;
}

function methodChoice({ words }: View, form: CheckoutForm, method: CheckoutForm['method']): Html {
  return html`<div class="choice">
    <input
      type="radio"
      id="${method}"
      name="method"
      value="${method}"
      aria-describedby="${method}-note"
      ${form.method === method && 'checked'}
    />
    <label for="${method}">${words[method]}</label>
    <p id="${method}-note" class="hint">${words[`${method}Hint`]}</p>
  </div>`;
}

function orderCard(view: View, state: CheckoutState, bill: Bill): Html {
  const { words } = view;
  const attributes = html`autocomplete="off" autocapitalize="characters" spellcheck="false"`;
  const hint = state.cart.coupon ? undefined : `${words.couponHint} ${COUPON.code}.`;
  return html`<section class="card">
    <div class="card-heading">
      <h2>${words.yourOrder}</h2>
      <a href="${cartPath(view.base, state.cart.id, 'cart')}">${words.editCart}</a>
    </div>
    <ul class="lines">
      ${bill.lines.map((line) => lineRow(view, line))}
    </ul>
    ${totals(view, bill.lines, bill.totalCents - bill.dueCents)}
    <div class="codes">
      ${field(view, state, { name: 'giftCard', label: words.giftCardCode, attributes, button: words.apply })}
      ${field(view, state, { name: 'coupon', label: words.couponCode, attributes, button: words.useCoupon, hint })}
    </div>
  </section>`;
}

function deliveryForm(view: View, state: CheckoutState): Html {
  const { words, language } = view;
  const { cart, form } = state;
  const [first, ...others] = cart.consignments.map(({ address }) => address);
  const regions = new Intl.DisplayNames(language, { type: 'region' });
  const option = (code: string): Html =>
    html`<option value="${code}" ${code === form.country && 'selected'}>${regions.of(code)}</option>`;
  const entry = (name: 'address' | 'zip' | 'city', autocomplete: string): Html =>
    field(view, state, {
      name,
      label: words[name],
      attributes: html`autocomplete="${autocomplete}" required`,
    });
  return html`<section class="delivery">
      <h2>${words.deliveryTo}</h2>
      ${
        first &&
        html`<p>${first.first_name} ${first.last_name}</p>
          <p>${first.company}</p>`
      }
      ${entry('address', 'address-line1')} ${entry('zip', 'postal-code')} ${entry('city', 'address-level2')}
      <div class="field">
        <label for="country">${words.country}</label>
        <select id="country" name="country" autocomplete="country">
          ${[...new Set(['GR', 'CY', form.country])].map(option)}
        </select>
      </div>
      <div class="choice tick">
        <input
          type="checkbox"
          id="same"
          name="billingSameAsShipping"
          ${form.billingSameAsShipping && 'checked'}
        />
        <label for="same">${words.billingSame}</label>
      </div>
    </section>
    ${others.map((address) => deliveryAddress(view, address))}`;
}

function buyerCard(view: View, state: CheckoutState, bill: Bill): Html {
  const { words } = view;
  const { form } = state;
  return html`<section class="card">
    ${bill.lines.some((line) => !line.isDigital) && deliveryForm(view, state)}
    <h2>${words.yourDetails}</h2>
    ${field(view, state, { name: 'name', label: words.fullName, attributes: html`autocomplete="name" required` })}
    ${field(view, state, { name: 'email', label: words.email, attributes: html`type="email" autocomplete="email" required` })}
    <div class="field">
      <label for="message">${words.message}</label>
      <textarea id="message" name="message" rows="3" maxlength="${FIELD_LENGTHS.message}">
${form.message}</textarea>
    </div>
    ${
      bill.dueCents > 0 &&
      html`<fieldset>
        <legend>${words.method}</legend>
        ${methodChoice(view, form, 'card')} ${methodChoice(view, form, 'transfer')}
      </fieldset>`
    }
    <button class="button" type="submit">${words.pay} ${money(view, bill.dueCents)}</button>
  </section>`;
}

export function checkoutPage(view: View, state: CheckoutState, bill: Bill): string {
  // One form, so that applying a code keeps what was typed. Enter presses its first button: the hidden one.
  const content = html`<h1>${view.words.checkout}</h1>
    <form class="columns" method="post" action="${cartPath(view.base, state.cart.id, 'checkout')}" novalidate>
      <input type="submit" value="" hidden />
      ${orderCard(view, state, bill)} ${buyerCard(view, state, bill)}
    </form>`;
  return layout(view, view.words.checkout, 'wide', content);
}
