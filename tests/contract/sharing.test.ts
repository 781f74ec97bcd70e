import { createServer } from 'node:http';
import { text as readBody } from 'node:stream/consumers';
import jsQR from 'jsqr';
import sharp from 'sharp';
import supertest from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { header, listWithSmtp } from '../support/mailing';
import { minutes, sharedSite, startSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, openList, signUp } from '../support/steps';

const site = sharedSite();
const share = (list, body, query = '') => list.owner.post(`${list.path}/shares${query}`, body);
const head = async (path) => (await supertest(site.url).get(path)).text.match(/<head>[\s\S]*<\/head>/)[0];

test('the link carries the language, uses the slug only while public, and is what the QR code holds', async () => {
  const list = await openList(site);
  const link = async () => bodyOf(await list.owner.get(`${list.path}/sharing?lang=el`)).url;
  expect(await link()).toBe(`${site.url}/registry/${list.slug}?lang=el`);
  await list.owner.patch(list.path, { privacy: 'shareable' });
  expect(await link()).toBe(`${site.url}/registry/${list.id}?lang=el`);

  const { body } = await list.owner.get(`${list.path}/qr-code?lang=el`);
  const pixels = await sharp(body, { density: 600 }).resize(300, 300).ensureAlpha().raw().toBuffer();
  expect(jsQR(new Uint8ClampedArray(pixels), 300, 300).data).toBe(await link());
});

test('a link previews with escaped names and the photo; a shareable one is noindex, a private one says nothing', async () => {
  const list = await openList(site, { name: '"><b>Α & Β</b> $&', partnerName: 'Ελένη' });
  const jpeg = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  await list.owner.put(`${list.path}/photo`, jpeg, { 'content-type': 'image/jpeg' });

  const open = await head(`/registry/${list.slug}?lang=el`);
  expect(open).toContain(
    '<meta property="og:title" content="&#34;&#62;&#60;b&#62;Α &#38; Β&#60;/b&#62; $&#38;" />',
  );
  expect(open).toContain('content="Λίστα δώρων · Γιώργος Παπαδόπουλος &#38; Ελένη"');
  expect(open).toContain(`og:image" content="${site.url}/api/v1${list.path}/photo`);
  expect(open).not.toMatch(/noindex|<b>/);

  await list.owner.patch(list.path, { privacy: 'shareable' });
  expect(await head(`/registry/${list.id}`)).toMatch(/noindex.*og:title/);
  expect(await head(`/registry/${list.slug}`)).not.toMatch(/og:|Γιώργος/);
  await list.owner.patch(list.path, { privacy: 'private' });
  expect(await head(`/registry/${list.id}`)).not.toMatch(/og:|Γιώργος/);
});

test("a missing registry's page is a 404, and a guessed slug gets the same", async () => {
  const list = await openList(site, { privacy: 'shareable' });
  const statusOf = async (idOrSlug) => (await supertest(site.url).get(`/registry/${idOrSlug}`)).status;
  expect(await Promise.all([list.id, list.slug, 'no-such-list'].map(statusOf))).toEqual([200, 404, 404]);
  await list.owner.patch(list.path, { privacy: 'private' });
  expect(await statusOf(list.id)).toBe(200);
});

test('each pasted recipient gets a message of their own, in which markup and line breaks stay text', async () => {
  const { site: own, list, owner, received } = await listWithSmtp();
  const body = {
    recipients: 'Μαρία <maria@example.com>; nikos@example.com, MARIA@example.com',
    subject: 'Ελάτε!\r\nBcc: spy@example.com',
    message: '<a href="x">Δείτε</a>\nτη λίστα',
  };
  expect(bodyOf(await share(list, body, '?lang=el'), 201)).toEqual({ queued: 2, unsubscribed: [] });
  const messages = await received();
  expect(messages.flatMap(({ recipients }) => recipients).sort()).toEqual([
    'maria@example.com',
    'nikos@example.com',
  ]);
  const [message] = messages;
  expect(message.subject).toBe('Ελάτε! Bcc: spy@example.com');
  expect(message.replyTo.value).toEqual([{ name: 'Γιώργος Παπαδόπουλος', address: owner.email }]);
  expect(message.text).toContain(`${own.url}/registry/${list.slug}?lang=el`);
  expect(message.html).toContain('&#60;/a&#62;<br>τη λίστα');

  await supertest(header(message, 'list-unsubscribe').slice(1, -1)).post('').expect(200);
  expect(bodyOf(await share(list, body))).toEqual({ queued: 1, unsubscribed: message.recipients });
  expect(await received()).toHaveLength(1);
});

test('nothing is sent to a box with a bad address, from an unconfirmed owner, or about a private list', async () => {
  const list = await openList(site);
  const recipients = 'eleni@example.com';
  expectProblem(await share(list, { recipients: `${recipients}; nikos@` }), 422, 'recipients_refused', {
    rejected: ['nikos@'],
  });
  expectProblem(await share(list, { recipients: [recipients, 'Νίκος'] }), 422, 'recipients_refused', {
    rejected: ['Νίκος'],
  });
  expectFieldError(await share(list, { recipients: ';;;' }), 'recipients', 'required');
  const crowd = Array.from({ length: 101 }, (_, index) => `g${index}@example.com`).join(' ');
  expectFieldError(await share(list, { recipients: crowd }), 'recipients', 'too_big');
  expectProblem(await share(list, { channel: 'sms', recipients: '6900000001' }), 409, 'sms_unavailable');
  expectProblem(
    await share(await openList(site, { privacy: 'private' }), { recipients }),
    409,
    'private_not_shared',
  );
  const unconfirmed = await openList(site, {}, await signUp(site, { confirmed: false }));
  expectProblem(await share(unconfirmed, { recipients }), 403, 'email_unconfirmed');
  expect(await site.mailTo(recipients)).toEqual([]);
});

test('an SMS has a fixed text, goes only with consent to mobiles of the allowed countries, is retried, and can be stopped', async () => {
  const requests = [];
  const twilio = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await readBody(request)));
    requests.push({ url: request.url, authorization: request.headers.authorization, ...form });
    response.writeHead(requests.length === 1 ? 503 : 201, { 'content-type': 'application/json' }).end('{}');
  });
  await new Promise((resolve) => twilio.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => twilio.close());
  const own = await startSite({
    TWILIO_ACCOUNT_SID: 'AC1',
    TWILIO_AUTH_TOKEN: 'hush',
    TWILIO_FROM: 'Doro',
    SITE_NAME: 'Kalon',
    TWILIO_API_URL: `http://127.0.0.1:${twilio.address().port}`,
  });
  const list = await openList(own, { ownerSurname: 'example.com' });
  const text = (recipients) =>
    share(list, { channel: 'sms', recipients, consent: true, message: 'my own words' }, '?lang=el');

  expectFieldError(
    await share(list, { channel: 'sms', recipients: '6900000001' }),
    'consent',
    'consent_required',
  );
  const rejected = ['2310 000001', '+61 491 570 156', 'abc'];
  expectProblem(await text(['6900000001', ...rejected]), 422, 'recipients_refused', { rejected });
  expect(bodyOf(await text('690 000 0001; +30 6900000001')).queued).toBe(1);
  await own.settle();
  await own.advance(minutes);
  const [, token] = /unsubscribe\/(\w+)/.exec(requests[0].Body);
  const sent = {
    url: '/2010-04-01/Accounts/AC1/Messages.json',
    authorization: `Basic ${btoa('AC1:hush')}`,
    From: 'Doro',
    To: '+306900000001',
    Body: `Kalon: Λίστα δώρων - Γιώργος example com: ${own.url}/registry/${list.slug}?lang=el\nΔιακοπή: ${own.url}/unsubscribe/${token}?lang=el`,
  };
  expect(requests).toEqual([sent, sent]);
  expect(own.logs.join()).not.toContain('hush');

  bodyOf(await text('6900000001'));
  bodyOf(await own.anonymous.post(`/unsubscriptions/${token}`));
  expect(bodyOf(await text('0030 690 000 0001, 6900000002'))).toEqual({
    queued: 1,
    unsubscribed: ['+306900000001'],
  });
  await own.settle();
  expect(requests.slice(2).map(({ To }) => To)).toEqual(['+306900000002']);
});
