import type { PricedCart } from '#shared/contracts/cart';
import type { Checkout, CheckoutLinks, NewCheckout } from '#shared/contracts/checkout';
import { ApiError, isProblem, isTransient } from '#client/lib/api/api-error';
import { randomKey } from '#client/lib/api/random-key';
import { type Body, request } from '#client/lib/api/request';
import { isSameLine } from '#client/entities/cart/lines';
import { currentCart, updateCart } from '#client/entities/cart/stored-cart';
import { isPlaced, linesWithout, putBack, readCheckout } from './checkout';

const retryDelaysMs = [500, 1000, 2000, 3000, 5000, 8000];

/** The request that a reload cut off, or another tab's, may still be at work. */
async function whenReady(send: () => Promise<CheckoutLinks>): Promise<CheckoutLinks> {
  for (const delayMs of retryDelaysMs) {
    try {
      return await send();
    } catch (error) {
      if (!isProblem(error, 'checkout_in_progress')) throw error;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
  return send();
}

function create(body: Body<'POST /checkouts'>, key: string): Promise<CheckoutLinks> {
  return whenReady(() => request('POST /checkouts', { body, headers: { 'idempotency-key': key } }));
}

/** The checkout that `checkout_already_paid` or `checkout_gone` is about. Any other error is thrown again. */
function endedCheckout(error: unknown): Promise<Checkout> {
  const checkoutId = error instanceof ApiError && error.problem?.checkoutId;
  if (!checkoutId) throw error;
  return readCheckout(checkoutId);
}

function isUnanswered(error: unknown): boolean {
  return isTransient(error) || isProblem(error, 'checkout_in_progress');
}

/** Null when the guest has paid already. */
export async function startCheckout(shown: PricedCart, mayStartOver = true): Promise<CheckoutLinks | null> {
  const stored = currentCart();
  const { registryId, lines, giverName, wishes } = stored;
  const intention = {
    cart: { registryId, lines: lines.map((line) => ({ ...line, seenPriceCents: undefined })) },
    ...(registryId !== null && { giverName, wishes }),
  };
  const attempt = JSON.stringify(intention);
  const isRepeat = stored.attempt === attempt;
  const attemptKey = isRepeat ? stored.attemptKey : randomKey();
  updateCart({ attempt, attemptKey });

  // The priced cart can be a tap behind the stored one, so only its unit prices are taken.
  const sentLines = lines.map((line) => ({
    ...line,
    seenPriceCents: line.amountCents
      ? undefined
      : shown.lines.find((priced) => isSameLine(priced, line))?.priceCents,
  }));
  const expectedTotalCents = sentLines.reduce(
    (total, { amountCents, seenPriceCents = 0, quantity = 1 }) =>
      total + (amountCents ?? seenPriceCents * quantity),
    0,
  );
  const replaces = stored.isPlaced ? undefined : (stored.checkoutId ?? undefined);

  try {
    const links = await create({ ...intention, replaces, expectedTotalCents }, attemptKey);
    updateCart({
      lines: linesWithout(currentCart().lines, lines),
      checkoutId: links.id,
      isPutBack: false,
      isPlaced: false,
      sentLines,
      attempt: '',
    });
    return links;
  } catch (error) {
    const isOver = isProblem(error, 'checkout_gone', 'checkout_already_paid');
    if (isOver && isPlaced(await endedCheckout(error))) return null;
    // A refused repeat says nothing about the first request, which may have made a checkout.
    const mayExist = isUnanswered(error) || (isRepeat && !isProblem(error, 'idempotency_key_reused'));
    if (isOver || !mayExist) updateCart({ attempt: '' });
    if (isOver && mayStartOver) return startCheckout(shown, false);
    throw error;
  }
}

/** The store's link works once, so going there again takes a fresh one. Null when the order has ended meanwhile. */
export async function resumeCheckout(checkout: Checkout): Promise<CheckoutLinks | null> {
  const input = { params: { checkoutId: checkout.id }, query: { expectedTotalCents: checkout.totalCents } };
  try {
    return await whenReady(() => request('POST /checkouts/{checkoutId}/resume', input));
  } catch (error) {
    if (isProblem(error, 'price_changed')) await putBack(checkout);
    await endedCheckout(error);
    return null;
  }
}

/** A request whose reply was lost may hold gifts that the guest no longer wants. Only repeating it tells its id. */
export async function abandonAttempt(): Promise<void> {
  const { attempt, attemptKey, checkoutId, isPlaced: isOver, isPutBack } = currentCart();
  // Had that request not arrived, repeating it would replace an order that the guest still means to pay.
  if (!attempt || (checkoutId && !isOver && !isPutBack)) return;
  updateCart({ attempt: '' });
  try {
    const { id } = await create(JSON.parse(attempt) as NewCheckout, attemptKey);
    await request('DELETE /checkouts/{checkoutId}', { params: { checkoutId: id } });
  } catch {
    // The hold ends by itself, or with this guest's next checkout.
  }
}
