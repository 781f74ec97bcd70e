import { expect } from '@playwright/test';
import { addGuest, linkTo } from '../support/mailing';
import { newEmail, password, products } from '../support/owner';
import { textsIn } from '../support/texts';
import { test } from './fixtures';

const t = textsIn('el');
const robe = 'Μπουρνούζι κιμονό';

const giver = 'Η θεία Μαρία';
const wishes = 'Να ζήσετε!';

const atStore = 'Ονοματεπώνυμο';

/** On the store's checkout page; ends on our thank-you. Answers with the giver's mail. */
async function pay({ tab, runsScripts, lettersTo }): Promise<string> {
  const email = newEmail();
  await tab.fill(atStore, 'Μαρία Οικονόμου');
  await tab.fill('E-mail', email);
  const cartId = await tab.run(() => /carts\/([^/]+)/.exec(location.pathname)[1], undefined);
  await tab.press('Πληρωμή');
  await tab.waitFor('#checkout-app');
  // The store's confirmation page links back by a script.
  if (runsScripts) await tab.press('Επιστροφή');
  const [{ text }] = await lettersTo(email);
  if (!runsScripts) await tab.goto(`/thank-you/${cartId}`);
  await tab.sees(t('cart:order.paid.title'));
  // The card's buttons arrive with the scripts and move the links below, which a click would then miss.
  if (runsScripts) await tab.sees(t('cart:greeting.print'));
  return text;
}

test('a guest finds a list, gives money, is thanked and opens their card', async ({
  tab,
  runsScripts,
  owner,
  lettersTo,
}) => {
  const registry = await owner.createRegistry({ name: 'Ελένη & Νίκος', ownerSurname: 'Χατζηθεοδώρου' });
  await owner.addItem(registry, { productId: products.soap });

  await tab.goto('/find-registry?lang=el');
  await tab.fill(t('search:name'), 'xatzitheodorou');
  await tab.press(t('search:submit'), t('search:nameHint'));
  await tab.press(registry.name);
  await tab.sees('Σετ σαπούνια');
  await tab.press(t('registry:giveMoney'));
  await tab.choose('200');
  await tab.fill(t('cart:card.wishes'), wishes);
  await tab.press(t('cart:checkout'));
  await tab.sees('Συμπληρώστε αυτό το πεδίο');
  await tab.fill(t('cart:card.from'), giver);
  await tab.press(t('cart:checkout'));
  await tab.sees(atStore);

  const mail = await pay({ tab, runsScripts, lettersTo });
  await tab.sees(new RegExp(`${wishes}.*${giver}.*200,00 €`));
  await tab.goto(linkTo(mail, '/wishes/'));
  expect(await tab.sees(new RegExp(`${wishes}.*${giver}`))).not.toContain('€');
});

test('a guest buys a variant, comes Back unpaid, and then pays', async ({
  tab,
  runsScripts,
  owner,
  lettersTo,
}) => {
  const registry = await owner.createRegistry();
  const { options, variants } = await owner.call('GET', `/products/${products.bathrobe}`);
  const blue = options.flatMap(({ values }) => values).find(({ label }) => /Blue|Μπλε/.test(label));
  const variant = variants.find(
    (each) => each.inStock && each.options.some(({ valueId }) => valueId === blue.id),
  );
  await owner.addItem(registry, { productId: products.soap });
  await owner.addItem(registry, { productId: products.bathrobe, variantId: variant.id });

  await tab.goto(`/registry/${registry.id}?lang=el`);
  // Only a page whose scripts have started can learn of the order when Back restores it.
  if (runsScripts) await tab.waitFor(`button[aria-label$="${robe}"]`);
  await tab.press(t('registry:giveNow'), robe);
  await tab.fill(t('cart:card.from'), giver);
  await tab.press(t('cart:checkout'));
  await tab.sees(new RegExp(`${robe}.*Μπλε.*${atStore}`));

  await tab.back();
  await tab.sees(t('cart:order.open.title'));
  // Back shows the list as the browser kept it, and only a script can bring that up to date.
  await (runsScripts ? tab.back() : tab.press(t('cart:backToList')));
  await tab.sees(new RegExp(`${t('cart:order.open.title')}.*Σετ σαπούνια`));
  await tab.press(t('cart:order.resume'));
  await tab.sees(atStore);
  await tab.choose('Η διεύθυνση χρέωσης');
  await pay({ tab, runsScripts, lettersTo });
  await tab.sees(robe);
  await tab.press(t('cart:backToList'));
  await tab.sees(new RegExp(`Σετ σαπούνια.*${robe}.*${t('common:gift.done')}`));
});

test('a guest replies to their invitation, and changes the reply', async ({ tab, owner }) => {
  const registry = await owner.createRegistry();
  const { invitationUrl } = await addGuest(owner, registry, { name: giver, partySize: 4, language: 'el' });
  const guests = () => owner.call('GET', `/registries/${registry.id}/guests`);

  await tab.goto(invitationUrl);
  await tab.choose(t('reply:yes_party'));
  await tab.pick(t('reply:partySize'), '3');
  await tab.fill(t('reply:note'), wishes);
  await tab.press(t('reply:send'));
  await tab.sees(/Θα είστε 3 άτομα/);
  expect(await guests()).toMatchObject({
    items: [{ rsvp: { attending: true, partySize: 3, note: wishes } }],
  });

  await tab.press(t('reply:change'));
  await tab.choose(t('reply:no_party'));
  await tab.press(t('reply:send'));
  await tab.sees(t('reply:declined'));
  expect(await guests()).toMatchObject({ items: [{ rsvp: { attending: false } }] });
});

test('an owner registers and makes a first list', async ({ tab, runsScripts, demoStore }) => {
  test.skip(!runsScripts, "An owner's pages need scripts.");
  const email = newEmail();
  await tab.goto('/?lang=el');
  await tab.press(t('home:hero.create'));
  await tab.press(t('auth:register.title'));
  await tab.fill(t('auth:firstName'), 'Ελένη');
  await tab.fill(t('auth:lastName'), 'Παπαδάκη');
  await tab.fill(t('auth:email'), email);
  await tab.fill(t('auth:password'), password);
  await tab.fill(t('auth:repeatPassword'), password);
  await tab.press(t('auth:register.submit'));
  await tab.fill(t('auth:code.label'), await demoStore.mailedDigits(email));
  await tab.press(t('auth:register.confirm'));
  await tab.press(t('auth:register.continue'));

  await tab.choose(t('common:eventType.wedding'));
  await tab.pick(t('wizard:event.date'), '2099-06-01');
  await tab.fill(t('wizard:event.guestCount'), '120');
  await tab.fill(t('wizard:names.name'), 'Ελένη & Νίκος');
  await tab.choose(t('wizard:terms'));
  await tab.press(t('wizard:next'));
  await tab.fill(t('wizard:address.street'), 'Ερμού 12');
  await tab.fill(t('wizard:address.city'), 'Αθήνα');
  await tab.fill(t('wizard:address.zip'), '105 63');
  await tab.fill(t('wizard:address.phone'), '210 321 2345');
  await tab.press(t('wizard:create'));

  await tab.fill(t('catalog:search.label'), robe);
  await tab.press(t('catalog:search.submit'));
  await tab.press(`${t('catalog:add')}: ${robe}`);
  await tab.choose('Μπλε');
  await tab.choose('L');
  await tab.press(t('catalog:addToList'));
  await tab.press(t('owner:view'));
  await tab.sees(new RegExp(`Ελένη & Νίκος.*1 Ιουνίου 2099.*${robe}.*Μπλε`));
});
