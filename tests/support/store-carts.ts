/** What a guest's browser is shown behind one of the store's links, which this spends. */
export async function storePage(url) {
  const entry = await fetch(url, { redirect: 'manual' });
  const cookie = entry.headers.get('set-cookie').split(';')[0];
  const page = await fetch(new URL(entry.headers.get('location'), url), { headers: { cookie } });
  return page.text();
}

export async function editCart(site, { checkoutUrl }, edit) {
  await site.control('post', '/cart-edits', { checkoutUrl, ...edit });
  await site.settle();
}

/** The cart's quantities, or null once it is gone. */
export async function cartAtStore(site, { checkoutUrl }) {
  const response = await fetch(`${site.url}/demo-store/control/cart-edits`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ checkoutUrl }),
  });
  return response.ok ? (await response.json()).lines.map(({ quantity }) => quantity) : null;
}

/** The addresses that the last cart was given. */
export async function sentAddresses(site) {
  return (await site.storeCalls('/consignments')).at(-1).body.map(({ address }) => address);
}
