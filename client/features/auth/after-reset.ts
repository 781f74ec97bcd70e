import { paths } from '#shared/paths';
import { tidyEmail } from '#shared/rules/text';
import { withReturnAddress } from '#client/lib/routing/return-address';
import { createStoredValue, isRecord } from '#client/lib/storage';

/** The mailed link opens a new tab, which would not know where its reader was going. */
const destination = createStoredValue('doro.afterReset', (found) => (isRecord(found) ? found : null));

export function rememberDestination(email: string, address: string): void {
  destination.set(address === paths.home ? null : { email: tidyEmail(email), address });
}

/** The login page that leads on to the remembered address, once. */
export function takeLoginPath(email: string): string {
  const kept = destination.get();
  destination.set(null);
  return kept?.email === email && typeof kept.address === 'string'
    ? withReturnAddress(paths.login, kept.address)
    : paths.login;
}
