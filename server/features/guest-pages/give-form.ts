import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Checkout,
  type CheckoutLinks,
  checkoutOperations,
  type NewCheckout,
} from '#shared/contracts/checkout';
import { directGiftOperations, type NewPromise, type NewTransfer } from '#shared/contracts/direct-gifts';
import type { FieldError } from '#shared/error-codes';
import { limits } from '#shared/limits';
import { centsToDecimal } from '#shared/money';
import { sentPaths } from '#shared/paths';
import { checkLength, tidyLine, tidyParagraphs } from '#shared/rules/text';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import type { FormValues } from '#shared/served-page';
import type { AppContext } from '#server/app-context';
import type { Outcome, PageCall } from '#server/http/pages/served/page';
import { validate } from '#server/http/validate';
import { digest, newId } from '#server/platform/ids';
import { ProblemError } from '#server/platform/problem';
import { findCheckout } from '../checkout/queries';
import { askToOpen } from '../checkout/requests';
import { authorizeBuyer } from '../checkout/reservation';
import { isBeingMade, isPlaced } from '../checkout/unpaid-carts';
import type { GuestCall } from '../direct-gifts/from-guests';
import { promiseGift } from '../direct-gifts/promises';
import { declareTransfer } from '../direct-gifts/transfers';
import { takesAmount, takesPromise, takesUnits } from '../registries/items/kinds';
import { plainMoneyOf } from '../registries/items/plain-money';
import type { ItemRow } from '../registries/items/queries';
import { requireListedItem } from '../registries/items/service';

/** How a second tap waits for the first one's checkout. */
const twinWait = { everyMs: 200, times: 150 };

const amountText = ({ amount, otherAmount = '' }: FormValues): string =>
  amount && amount !== 'other' ? amount : otherAmount;

function fieldErrors(values: FormValues, isMoney: boolean): FieldError[] {
  const amount = parseTypedAmount(amountText(values));
  const issues = {
    amount:
      isMoney &&
      amount.cents === null &&
      ({ code: amount.reason === 'required' ? 'required' : 'invalid' } as const),
    giverName: checkLength(tidyLine(values.giverName ?? ''), { ...limits.giverName, min: 1 }),
    wishes: checkLength(tidyParagraphs(values.wishes ?? ''), limits.wishes),
  };
  return Object.entries(issues).flatMap(([field, issue]) => (issue ? { field, ...issue } : []));
}

function requestOf(registryId: string, item: ItemRow, values: FormValues): NewCheckout {
  const quantity = Number(values.quantity ?? 1);
  const portion = takesUnits(item)
    ? { quantity }
    : { amountCents: parseTypedAmount(amountText(values)).cents };
  return validate(checkoutOperations.createCheckout.body, {
    cart: { registryId, lines: [{ itemId: item.id, ...portion }] },
    giverName: values.giverName,
    wishes: values.wishes,
    asInvited: Boolean(values.asInvited),
    expectedTotalCents:
      takesUnits(item) && values.priceCents ? Number(values.priceCents) * quantity : undefined,
  }) as NewCheckout;
}

const isRefusal = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ProblemError && codes.includes(error.code);

/** One form with the same answers is one checkout, however often it is sent, until that checkout ends unpaid. */
async function openOnce(
  ctx: AppContext,
  call: PageCall,
  request: NewCheckout,
  formKey: string,
): Promise<CheckoutLinks | { thankYouPath: string }> {
  let key = digest(JSON.stringify([formKey, request]));
  let refusals = 0;
  for (let waits = 0; waits < twinWait.times;) {
    const earlier = await findCheckout(ctx.db, 'idempotency_hash', digest(key));
    if (earlier?.store_cart_id && isPlaced(earlier))
      return { thankYouPath: sentPaths.thankYou(earlier.store_cart_id) };
    if (earlier?.state === 'expired') {
      key = digest(key + earlier.id);
    } else if (earlier && isBeingMade(earlier, ctx.clock)) {
      waits += 1;
      await sleep(twinWait.everyMs);
    } else {
      try {
        return await askToOpen(ctx, call, request, key);
      } catch (error) {
        // Its twin has begun meanwhile, or its cart has just been paid or deleted.
        if (!isRefusal(error, 'checkout_in_progress', 'checkout_gone') || ++refusals > 2) throw error;
      }
    }
  }
  throw new ProblemError('checkout_in_progress');
}

/** A promise of this gift, or without one a bank transfer. Neither goes near the store. */
async function giveDirectly(
  ctx: AppContext,
  call: GuestCall,
  gift: ItemRow | null,
  values: FormValues,
): Promise<Outcome> {
  const { promiseGift: promising, declareTransfer: declaring } = directGiftOperations;
  const fields = {
    ...values,
    asInvited: Boolean(values.asInvited),
    quantity: Number(values.quantity ?? 1),
    amountCents: parseTypedAmount(amountText(values)).cents,
  };
  const { path } = await (gift
    ? promiseGift(ctx, call, gift.id, validate(promising.body, fields) as NewPromise)
    : declareTransfer(ctx, call, validate(declaring.body, fields) as NewTransfer));
  return { location: `${path}?lang=${call.language}` };
}

export async function giveNow(ctx: AppContext, call: PageCall, values: FormValues): Promise<Outcome> {
  const registry = await authorizeBuyer(ctx, call.params.registryId ?? '', call.userId);
  const isTransfer = !call.params.itemId && values.way === 'transfer';
  const itemId = isTransfer ? undefined : (call.params.itemId ?? values.purpose);
  const named = itemId ? await requireListedItem(ctx.db, { registryId: registry.id, itemId }) : null;
  const errors = fieldErrors(values, !named || takesAmount(named));
  if (errors.length > 0) throw new ProblemError('invalid_input', { errors });
  const key = values.key?.length ? values.key : newId();
  if (isTransfer || (named && takesPromise(named)))
    return giveDirectly(ctx, { ...call, registryId: registry.id, key }, named, values);

  const request = requestOf(registry.id, named ?? (await plainMoneyOf(ctx, registry, call.language)), values);
  const opened = await openOnce(ctx, call, request, key);
  if ('thankYouPath' in opened) return { location: opened.thankYouPath };
  const caution = opened.contestedItemIds[0] ? 'contested' : opened.unheldItemIds[0] ? 'unheld' : undefined;
  return caution && values.cautioned !== caution
    ? { again: { values, caution } }
    : { location: opened.checkoutUrl };
}

/** A guest who comes back from the store finds the form as they sent it. */
export function valuesOfUnfinished(
  { cart, giverName, wishes }: Checkout,
  itemId: string | undefined,
): FormValues {
  const card = { giverName: giverName ?? undefined, wishes: wishes ?? undefined };
  const [line, another] = cart.lines;
  if (!line?.itemId || another || (itemId && line.itemId !== itemId)) return card;
  return {
    ...card,
    purpose: line.itemId,
    quantity: String(line.quantity ?? 1),
    amount: line.amountCents ? centsToDecimal(line.amountCents) : undefined,
  };
}
