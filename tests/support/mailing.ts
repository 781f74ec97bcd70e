import { readSheet } from 'read-excel-file/node';
import { onTestFinished } from 'vitest';
import { startSite } from './site';
import { startSmtp } from './smtp';
import { bodyOf, openList, password, signUp } from './steps';

/** A list whose site sends through a real SMTP listener, with the owner's own mail already read. */
export async function listWithSmtp({ fields = {}, refuse = undefined, env = {} } = {}) {
  const smtp = await startSmtp({ refuse });
  onTestFinished(smtp.close);
  const site = await startSite({ SMTP_URL: smtp.url, ...env });
  const owner = await signUp(site);
  const received = async () => {
    await site.settle();
    return smtp.messages.splice(0);
  };
  const list = await openList(site, fields, owner);
  await received();
  return { site, list, owner, received };
}

export function header(message, name) {
  return message.headerLines.find(({ key }) => key === name)?.line.replace(/^[^:]+:\s*/, '');
}

export const addGuest = async (list, guest) =>
  bodyOf(await list.owner.post(`${list.path}/guests`, guest), 201);

export const apiPathOf = ({ invitationUrl }) =>
  new URL(invitationUrl).pathname.replace('/invitation/', '/invitations/');

export const part = (changes = {}) => ({
  name: { en: 'Ceremony', el: 'Τελετή' },
  place: { en: '', el: 'Άγιος Νικόλαος' },
  address: { en: '', el: 'Νάξος' },
  note: { en: '', el: '' },
  dayOffset: 0,
  time: '18:30',
  ...changes,
});

export function saveEvent(list, changes, headers = {}) {
  const event = { parts: [], timeZone: 'Europe/Athens', showOnList: false, replyBy: null, contact: '' };
  return list.owner.put(`${list.path}/event`, { ...event, ...changes }, headers);
}

/** The rows of a workbook that the facade serves to a list's owner. */
export async function workbookAt(site, { owner }, path) {
  const { token } = bodyOf(await site.anonymous.post('/tokens', { email: owner.email, password }));
  const response = await fetch(`${site.url}/api/v1${path}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  const file = Buffer.from(await response.arrayBuffer());
  return { file, rows: await readSheet(file) };
}
