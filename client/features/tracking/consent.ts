import type { Site } from '#shared/contracts/site';
import { createStoredValue, isRecord } from '#client/lib/storage';

export type Services = Site['tracking'];
export type Service = keyof Services;
/** A service that is missing has not been asked about. */
export type Consent = Partial<Record<Service, boolean>>;

const allServices: Service[] = ['tagManagerId', 'googleAds', 'pixelId', 'chatScriptUrl'];

export const consent = createStoredValue<Consent>('doro.consent', (found) => (isRecord(found) ? found : {}));

export function configured(services: Services): Service[] {
  return allServices.filter((service) => services[service]);
}

export function allowed(services: Services, answers: Consent): Service[] {
  return configured(services).filter((service) => answers[service] === true);
}
