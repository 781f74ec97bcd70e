import { randomBytes } from 'node:crypto';
import { Refusal } from '../errors';
import type { Certificate } from './records';
import type { Shop } from './shop';

const MAX_CODE_LENGTH = 20;

type NewCertificate = Omit<Certificate, 'id' | 'code' | 'createdAt'> & { code?: string };

function randomCode(): string {
  return randomBytes(6)
    .toString('hex')
    .toUpperCase()
    .replace(/(.{3})(?!$)/g, '$1-');
}

export function findCertificate(shop: Shop, code: string): Certificate | undefined {
  return shop.storage.certificates.all().find((each) => each.code.toUpperCase() === code.toUpperCase());
}

export function issueCertificate(shop: Shop, wanted: NewCertificate): Certificate {
  const code = (wanted.code ?? randomCode()).slice(0, MAX_CODE_LENGTH);
  if (findCertificate(shop, code))
    throw new Refusal(409, 'A gift certificate with this code already exists.');
  const id = shop.storage.nextId('certificate');
  return shop.storage.certificates.put({ ...wanted, id, code, createdAt: shop.time() });
}

export function isSpendable(shop: Shop, { status, balanceCents, expiresAt }: Certificate): boolean {
  return status === 'active' && balanceCents > 0 && (expiresAt === null || shop.time() < expiresAt);
}
