import type { Language } from '#shared/languages';
import { pagePatterns } from '#shared/paths';

const words: Record<Language, string> = { en: 'Add to gift list', el: 'Προσθήκη σε λίστα δώρων' };

/**
 * The script for the storefront's pages. It puts a button into each of Cornerstone's product forms, and asks nothing of
 * this site until that is pressed. `language` is for a page that is in neither of ours.
 */
export const addButtonHtml = (siteUrl: string, language: Language): string => `<script>
(function () {
  const words = ${JSON.stringify(words)};
  const pageLanguage = document.documentElement.lang.slice(0, 2).toLowerCase();
  const language = words[pageLanguage] ? pageLanguage : '${language}';

  const addressFor = (form) => {
    const fields = new FormData(form);
    const query = new URLSearchParams({ productId: fields.get('product_id'), quantity: fields.get('qty[]') || 1 });
    // An unticked box sends nothing, which would leave it at its default.
    const boxes = [...form.querySelectorAll('[type=checkbox]')].map((box) => [box.name, '']);
    for (const [name, value] of [...boxes, ...fields]) {
      const option = /^attribute(\\[\\d+\\])$/.exec(name);
      if (option && typeof value === 'string') query.set('option' + option[1], value);
    }
    query.set('lang', language);
    return ${JSON.stringify(`${siteUrl}${pagePatterns.addFromStore}?`)} + query;
  };

  const addButtons = () => {
    for (const form of document.querySelectorAll('form[data-cart-item-add]')) {
      if (!form.querySelector('[name=product_id]') || form.querySelector('[data-doro-add]')) continue;
      const button = document.createElement('button');
      button.type = 'button';
      button.className = 'button';
      button.textContent = words[language];
      button.addEventListener('click', () => location.assign(addressFor(form)));
      const row = document.createElement('div');
      row.className = 'form-action';
      row.style.clear = 'both';
      row.setAttribute('data-doro-add', '');
      row.append(button);
      // Beside the wrapper and not in it: the theme hides that for a sold-out product, which a list can still have.
      const cartButtons = form.querySelector('#add-to-cart-wrapper');
      if (cartButtons) cartButtons.after(row);
      else form.append(row);
    }
  };
  addButtons();
  // Quick view brings its form later.
  new MutationObserver(addButtons).observe(document.documentElement, { childList: true, subtree: true });
})();
</script>`;
