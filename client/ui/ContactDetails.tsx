import type { ReactNode } from 'react';
import { useSite } from '#client/lib/api/site';

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return <a href={`tel:${phone.replace(/[^+\d]/g, '')}`}>{phone}</a>;
}

/** Those that the operator has set. */
export function ContactDetails({ className }: { className?: string }): ReactNode {
  const { email, phone, address } = useSite()?.contact ?? {};
  if (!email && !phone && !address) return null;
  return (
    <address className={className}>
      {email && <a href={`mailto:${email}`}>{email}</a>}
      {phone && <PhoneLink phone={phone} />}
      {address && <p>{address}</p>}
    </address>
  );
}
