import { z } from 'zod';
import { centsToDecimal } from '#shared/money';
import type { Certificate, NewCertificate } from '../store';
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
