import { fileURLToPath } from 'node:url';
import express, { type ErrorRequestHandler, type Request } from 'express';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { type Connection, finishConnecting, startConnecting } from './connect';
import { type GiftEvent, type Order, readList, Refusal, startCheckout, statusOf } from './facade';
import { connectPage, embedPage, listPage, troublePage } from './pages';
import { ownUrl, port, webhookSecret } from './settings';

// One couple, kept in memory. A real site has a database, and lets only the signed-in couple connect.
let connection: Connection | null = null;
const gifts = new Map<string, GiftEvent>();

const notices: Record<string, string> = {
  paid: 'Thank you! Your gift is paid for.',
  awaitingPayment: 'Thank you! Your gift is reserved until your payment arrives.',
};

const cookie = { httpOnly: true, sameSite: 'lax', maxAge: 3_600_000 } as const;
const cookieOf = (request: Request, name: string): string | undefined =>
  new RegExp(`(?:^|; )${name}=([^;]+)`).exec(request.get('cookie') ?? '')?.[1];

const app = express();
app.use(express.static(fileURLToPath(new URL('public', import.meta.url))));

app.get('/connect', async (_request, response) => {
  const { url, attempt } = await startConnecting();
  response.cookie('wedding_attempt', attempt, cookie).redirect(url);
});

app.get('/connected', async (request, response) => {
  const attempt = cookieOf(request, 'wedding_attempt');
  // Sending a code twice would revoke its key.
  response.clearCookie('wedding_attempt');
  if (attempt) connection = (await finishConnecting(new URL(request.url, ownUrl), attempt)) ?? connection;
  response.redirect('/');
});

app.get(['/', '/embedded'], async (request, response) => {
  const { checkoutId } = request.query;
  const notice = (typeof checkoutId === 'string' && notices[await statusOf(checkoutId)]) || '';
  if (notice) response.clearCookie('wedding_checkout');
  const list = connection && (await readList(connection));
  response.set('Cache-Control', 'no-store');
  if (!list) return response.send(connectPage());
  if (request.path === '/embedded') return response.send(embedPage(list, notice));
  const given = [...gifts.values()].map(({ data }) => data);
  const standing = given.filter(({ registryId, amountCents }) => registryId === list.id && amountCents > 0);
  response.send(listPage(list, standing, notice));
});

app.post('/give', express.urlencoded(), async (request, response) => {
  if (!connection) return response.redirect(303, '/');
  const earlier = cookieOf(request, 'wedding_checkout');
  const { id, checkoutUrl } = await startCheckout(connection, request.body as Order, earlier);
  response.cookie('wedding_checkout', id, cookie).redirect(303, checkoutUrl);
});

// The signature is of the body's bytes, so it is verified before any parsing.
app.post('/webhooks', express.text({ type: 'application/json' }), (request, response) => {
  const headers = request.headers as Record<string, string>;
  const event = new Webhook(webhookSecret).verify(String(request.body), headers) as GiftEvent;
  if (['gift.paid', 'gift.refunded'].includes(event.type)) {
    // Events may come twice and out of order, so the newest of each gift stands.
    const known = gifts.get(event.data.giftId);
    if (!known || known.at <= event.at) gifts.set(event.data.giftId, event);
  }
  response.sendStatus(204);
});

const explain: ErrorRequestHandler = (error, _request, response, _next) => {
  if (error instanceof WebhookVerificationError) return response.sendStatus(400);
  if (!(error instanceof Refusal)) {
    console.error(error);
    return response.status(500).send(troublePage('Something went wrong. Please try again.'));
  }
  if (error.code === 'checkout_already_paid') response.clearCookie('wedding_checkout');
  response.status(409).send(troublePage(`${error.message}.`));
};

app.use(explain).listen(port, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`The wedding site is ready at ${ownUrl}`);
});
