import type { ReactNode } from 'react';
import { useSite } from '#client/lib/api/site';

/** Those that the operator has set. */
export function ContactDetails({ className }: { className?: string }): ReactNode {
  const { email, phone, address } = useSite()?.contact ?? {};
  if (!email && !phone && !address) return null;
  return (
    <address className={className}>
      {email && <a href={`mailto:${email}`}>{email}</a>}
      {phone && <a href={`tel:${phone.replace(/[^+\d]/g, '')}`}>{phone}</a>}
      {address && <p>{address}</p>}
    </address>
  );
}
