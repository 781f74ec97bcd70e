import { facadeBase } from '#shared/facade';
import { paths } from '#shared/paths';

/**
 * The script for the order confirmation page. It is a link and not a redirect, because the same page gives the details
 * for a bank transfer. The store fills in `{{…}}`, so no other two opening braces may meet.
 */
export const returnLinkHtml = (siteUrl: string): string => `<script>
(async function () {
  const site = ${JSON.stringify(siteUrl)};
  const read = async (url, credentials) => {
    const response = await fetch(url, { credentials });
    if (!response.ok) throw new Error(response.status);
    return response.json();
  };
  if (document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));

  // Only the API account that made a script can replace it, so an earlier account's link to the cart may be here.
  for (const old of document.querySelectorAll('body > a, main > a'))
    if (old.href === site + '${paths.cart}') old.remove();

  const { cartId } = await read('/api/storefront/orders/{{checkout.order.id}}', 'same-origin');
  const { link } = await read(site + '${facadeBase}/store-carts/' + encodeURIComponent(cartId) + '/link', 'omit');
  if (!link || window.doroHasLinkBack) return;
  window.doroHasLinkBack = true;

  const anchor = document.createElement('a');
  anchor.href = link.url;
  anchor.textContent = link.text;
  anchor.className = 'button button--primary optimizedCheckout-buttonPrimary';
  anchor.style.cssText =
    'display:block;box-sizing:border-box;max-width:40rem;height:auto;margin:1.5rem auto;white-space:normal;text-align:center';

  // The checkout draws its page late, and may draw it again. Another layout gets the link at its end.
  const place = () => {
    const next = document.querySelector('.continueButtonContainer');
    if (next && anchor.parentNode !== next.parentNode) next.before(anchor);
  };
  place();
  new MutationObserver(place).observe(document.body, { childList: true, subtree: true });
  setTimeout(() => {
    if (!anchor.isConnected) (document.querySelector('#checkout-app') || document.body).append(anchor);
  }, 3000);
})().catch(() => {});
</script>`;
