import type { DemoOption, DemoProduct } from '../catalogue/types';
import { html, type Html } from '../html';
import { isInStock, pictureUrl, sellingPrice } from '../shop/products';
import { layout, type View } from './layout';
import { money } from './summary';

const productPath = ({ base, language }: View, { id }: DemoProduct, part = ''): string =>
  `${base}/products/${id}${part}?lang=${language}`;

function optionField({ language, words }: View, option: DemoOption, id: string): Html {
  const name = `attribute[${option.id}]`;
  const label = html`<label for="${id}">${option.name[language]}</label>`;
  const required = option.required && 'required';
  if (option.type === 'checkbox')
    return html`<div class="choice tick">
      <input type="hidden" name="${name}" value="${option.uncheckedValueId}" />
      <input
        type="checkbox"
        id="${id}"
        name="${name}"
        value="${option.checkedValueId}"
        ${option.checkedByDefault && 'checked'}
        ${required}
      />
      ${label}
    </div>`;
  const control =
    option.type === 'text'
      ? html`<input id="${id}" name="${name}" maxlength="${option.maxLength}" ${required} />`
      : html`<select id="${id}" name="${name}" ${required}>
          <option value="">${words.chooseOption}</option>
          ${option.values.map(
            (value) =>
              html`<option value="${value.id}" ${value.isDefault && 'selected'}>
                ${value.label[language]}
              </option>`,
          )}
        </select>`;
  return html`<div class="field">${label}${control}</div>`;
}

/** The form has the names of Cornerstone's, and hides its cart button for a sold-out product as that does. */
export function productView(view: View, product: DemoProduct, heading: 'h1' | 'h2'): Html {
  const { words, language, base } = view;
  const idOf = (field: string | number): string => `field-${product.id}-${field}`;
  return html`<div class="columns product">
    <img src="${pictureUrl(base, product.picture)}" alt="" width="320" height="320" />
    <div>
      <${heading}>${product.name[language]}</${heading}>
      <p class="total">${money(view, sellingPrice(product))}</p>
      <p>${product.description[language]}</p>
      <form method="post" action="${productPath(view, product)}" data-cart-item-add>
        <input type="hidden" name="product_id" value="${product.id}" />
        ${product.options.map((option) => optionField(view, option, idOf(option.id)))}
        ${!isInStock(product) && html`<p class="field problem">${words.soldOut}</p>`}
        <div id="add-to-cart-wrapper" ${!isInStock(product) && 'hidden'}>
          <div class="field">
            <label for="${idOf('quantity')}">${words.quantity}</label>
            <input id="${idOf('quantity')}" name="qty[]" type="tel" value="1" pattern="[0-9]*" />
          </div>
          <div class="form-action">
            <input id="form-action-addToCart" class="button button--primary" type="submit" value="${words.addToCart}" />
          </div>
        </div>
      </form>
    </div>
  </div>`;
}

function relatedCard(view: View, product: DemoProduct): Html {
  const name = product.name[view.language];
  return html`<li class="card">
    <img src="${pictureUrl(view.base, product.picture)}" alt="" width="96" height="96" />
    <a href="${productPath(view, product)}">${name}</a>
    <button
      class="quiet"
      data-quick-view="${productPath(view, product, '/quick-view')}"
      aria-label="${view.words.quickView}: ${name}"
    >
      ${view.words.quickView}
    </button>
  </li>`;
}

export function productPage(
  view: View,
  product: DemoProduct,
  related: DemoProduct[],
  scripts: Html[],
): string {
  const { words } = view;
  const content = html`<div class="card">${productView(view, product, 'h1')}</div>
    ${
      related.length > 0 &&
      html`<h2>${words.related}</h2>
        <ul class="related">
          ${related.map((each) => relatedCard(view, each))}
        </ul>`
    }
    <dialog class="card" aria-label="${words.quickView}">
      <form method="dialog"><button class="plain">${words.close}</button></form>
      <div id="quick-view"></div>
    </dialog>`;
  return layout(view, product.name[view.language], 'wide', content, scripts);
}
