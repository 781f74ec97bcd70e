import { newEmail, password } from '../support/owner';
import { textsIn } from '../support/texts';
import { test } from './fixtures';

const t = textsIn('el');
const robe = 'Μπουρνούζι κιμονό';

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
