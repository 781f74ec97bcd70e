import { Router } from 'express';
import { z } from 'zod';
import { found, parseInput } from '../errors';
import { issueCertificate } from '../shop/certificates';
import { CURRENCY } from '../shop/money';
import type { Certificate } from '../shop/records';
import type { Shop } from '../shop/shop';
import { dateInput, paging, sendV2List, v2Money, v2MoneyInput, type Json } from './format';

const name = z.string().min(1).max(255);
const email = z.string().regex(/^\S+@\S+$/, 'Expected an e-mail address');

const newCertificate = z.object({
  to_name: name,
  to_email: email,
  from_name: name,
  from_email: email,
  amount: v2MoneyInput.pipe(z.int().positive()),
  balance: v2MoneyInput.optional(),
  code: z.string().min(1).max(255).optional(),
  currency_code: z.literal(CURRENCY).optional(),
  status: z.enum(['active', 'pending', 'disabled', 'expired']).default('active'),
  message: z.string().max(250).default(''),
  template: z.string().max(50).default('general.html'),
  expiry_date: dateInput.optional(),
});

const certificateQuery = paging.extend({ code: z.string().optional(), to_email: z.string().optional() });

function certificateJson(certificate: Certificate): Json {
  return {
    id: certificate.id,
    code: certificate.code,
    amount: v2Money(certificate.amountCents),
    balance: v2Money(certificate.balanceCents),
    currency_code: CURRENCY,
    status: certificate.status,
    to_name: certificate.to.name,
    to_email: certificate.to.email,
    from_name: certificate.from.name,
    from_email: certificate.from.email,
    message: certificate.message,
    template: certificate.template,
    customer_id: 0,
    order_id: 0,
    purchase_date: String(certificate.createdAt),
    expiry_date: String(certificate.expiresAt ?? 0),
  };
}

export function certificateRoutes(shop: Shop): Router {
  const router = Router();

  router.post('/v2/gift_certificates', (request, response) => {
    const input = parseInput(newCertificate, request.body, 400);
    const certificate = issueCertificate(shop, {
      code: input.code,
      amountCents: input.amount,
      balanceCents: input.balance ?? input.amount,
      status: input.status,
      to: { name: input.to_name, email: input.to_email },
      from: { name: input.from_name, email: input.from_email },
      message: input.message,
      template: input.template,
      expiresAt: input.expiry_date ?? null,
    });
    response.status(201).json(certificateJson(certificate));
  });

  router.get('/v2/gift_certificates', (request, response) => {
    const query = parseInput(certificateQuery, request.query, 400);
    const matches = shop.storage.certificates
      .all()
      .filter(({ code, to }) => (query.code ?? code) === code && (query.to_email ?? to.email) === to.email);
    sendV2List(response, matches, query, certificateJson);
  });

  router.get('/v2/gift_certificates/:id', (request, response) => {
    response.json(
      certificateJson(found(shop.storage.certificates.get(Number(request.params.id)), 'gift certificate')),
    );
  });

  return router;
}
