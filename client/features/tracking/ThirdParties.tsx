import { type ReactNode, useContext, useEffect } from 'react';
import { UNSAFE_NavigationContext } from 'react-router-dom';
import { useStore } from '#client/lib/store';
import { pendingEvents } from '#client/entities/tracking/events';
import { isOpenAddress } from './addresses';
import { allowed, consent, type Service, type Services } from './consent';
import { fenceIn } from './fence';
import { outbox } from './outbox';
import { type Reporter, starters } from './services';

/** A script cannot be unloaded, so this lasts as long as the document. */
const started = new Map<Service, Reporter | null>();

function deliver(): void {
  const events = outbox.get();
  if (!events) return;
  outbox.set(null);
  for (const report of started.values()) for (const event of events) report?.(event);
}

function reloadIfWithdrawn(): void {
  if ([...started.keys()].some((service) => !consent.get()[service])) window.location.reload();
}

/** Starts the services that the visitor has allowed, and hands them the outbox. */
export default function ThirdParties({ services }: { services: Services }): ReactNode {
  const { navigator } = useContext(UNSAFE_NavigationContext);
  const answers = useStore(consent);

  useEffect(() => {
    // The page may have redirected since this was rendered.
    if (!isOpenAddress(window.location)) return;
    if (started.size === 0) {
      fenceIn(navigator);
      consent.subscribe(reloadIfWithdrawn);
      // Not the outbox: every open tab hears of that, and each would report the event.
      pendingEvents.subscribe(() => queueMicrotask(deliver));
    }
    for (const service of allowed(services, answers))
      if (!started.has(service)) started.set(service, starters[service](services[service] ?? ''));
    deliver();
  }, [navigator, services, answers]);

  return null;
}
