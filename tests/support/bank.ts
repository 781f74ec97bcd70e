import { bodyOf, mailedDigits } from './steps';

export const account = { iban: 'GR1601101250000000012300695', holder: 'Ελένη Δοκιμή' };
export const otherAccount = { iban: 'DE89370400440532013000', holder: 'Νίκος Δοκιμή' };

export async function giveAccount(site, list, details = account, owner = list.owner) {
  bodyOf(await owner.put(`${list.path}/bank-account`, details), 202);
  const code = await mailedDigits(site, owner.email);
  return bodyOf(await owner.post(`${list.path}/bank-account/confirm`, { code }));
}

export const declare = (list, guest, fields = {}, headers = {}) =>
  guest.post(`${list.path}/transfers`, { giverName: 'Θεία Μαρία', amountCents: 15_000, ...fields }, headers);
