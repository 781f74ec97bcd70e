import { z } from 'zod';
import type { Language } from '#shared/languages';
import { centsToDecimal } from '#shared/money';
import type { Certificate, NewCertificate, Store } from '../store';
import { type Query, QueryFailedError, type Storefront } from './graphql-client';
import { decimalCents, v2List } from './reply-parts';
import type { RestClient } from './rest-client';

const path = '/v2/gift_certificates';

const certificate = z.object({ code: z.string(), amount: decimalCents, balance: decimalCents });

export async function findCertificate(rest: RestClient, code: string): Promise<Certificate | null> {
  const found = await rest.request({ method: 'GET', path, query: { code } }, v2List(certificate));
  // The store does not promise that its filter matches exactly.
  const exact = found.find((candidate) => candidate.code.toUpperCase() === code.toUpperCase());
  return exact ? { amountCents: exact.amount, balanceCents: exact.balance } : null;
}

export async function createCertificate(
  rest: RestClient,
  { code, amountCents, to, from }: NewCertificate,
): Promise<void> {
  const body = {
    code,
    amount: centsToDecimal(amountCents),
    currency_code: 'EUR',
    status: 'active',
    to_name: to.name,
    to_email: to.email,
    from_name: from.name,
    from_email: from.email,
  };
  await rest.request({ method: 'POST', path, body }, z.unknown());
}

export const applyCertificateMutation: Query<boolean> = {
  name: 'ApplyCertificate',
  document: `mutation ApplyCertificate($input: ApplyCheckoutGiftCertificateInput!) {
    checkout { applyCheckoutGiftCertificate(input: $input) { checkout { entityId } } }
  }`,
  reply: z
    .object({
      checkout: z.object({ applyCheckoutGiftCertificate: z.object({ checkout: z.unknown() }).nullable() }),
    })
    .transform(({ checkout }) => Boolean(checkout.applyCheckoutGiftCertificate?.checkout)),
};

export async function applyCertificate(
  storefront: Storefront,
  language: Language,
  cartId: string,
  code: string,
): Promise<boolean> {
  try {
    const input = { checkoutEntityId: cartId, data: { giftCertificateCode: code } };
    return await storefront(language, applyCertificateMutation, { input });
  } catch (error) {
    if (error instanceof QueryFailedError) return false;
    throw error;
  }
}

export async function readCertificateBalances(
  rest: RestClient,
  page: number,
): ReturnType<Store['certificateBalances']> {
  const limit = 250;
  const found = await rest.request({ method: 'GET', path, query: { page, limit } }, v2List(certificate));
  return {
    balances: new Map(found.map(({ code, balance }) => [code.toUpperCase(), balance])),
    hasMore: found.length === limit,
  };
}
