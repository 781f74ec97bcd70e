import { useSearchParams } from 'react-router-dom';
import type { MailedCode } from './api';

/** What a mailed link carries; null when part of it is missing. */
export function useMailedCode(): MailedCode | null {
  const [query] = useSearchParams();
  const email = query.get('email');
  const code = query.get('code');
  return email && code ? { email, code } : null;
}
