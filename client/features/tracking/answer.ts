import { pendingEvents } from '#client/entities/tracking/events';
import { configured, consent, type Service, type Services } from './consent';
import { outbox } from './outbox';

const cookiesOf: Partial<Record<Service, RegExp>> = {
  tagManagerId: /^_(ga|gid|gcl)/,
  googleAds: /^_(gcl|gac)/,
  pixelId: /^_fb[pc]$/,
};

/** The scripts set theirs on the widest domain that they can. */
function deleteCookie(name: string): void {
  const labels = window.location.hostname.split('.');
  for (const scope of ['', ...labels.map((_, index) => `; domain=${labels.slice(index).join('.')}`)])
    document.cookie = `${name}=; max-age=0; path=/${scope}`;
}

/** Records the visitor's answer for every configured service, and clears up after those refused. */
export function answer(services: Services, granted: Service[]): void {
  const asked = configured(services);
  const refused = asked.filter((service) => !granted.includes(service));
  for (const [name = ''] of document.cookie.split('; ').map((cookie) => cookie.split('=')))
    if (refused.some((service) => cookiesOf[service]?.test(name))) deleteCookie(name);
  // What happened after a refusal is not reported on a change of mind.
  if (Object.values(consent.get()).includes(false)) pendingEvents.set([]);
  if (refused.length > 0) outbox.set(null);
  consent.set(Object.fromEntries(asked.map((service) => [service, granted.includes(service)])));
}
